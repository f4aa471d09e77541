package io.github.caro4j.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTest {
    private static final String STORED =
            "renju 15x15 opening=swap h8 i9 k6 take=o a1 b2 clock=300+5,30/turn version=10 since=6000 elapsed=500 banks=306000/313500 turn=31500 added=0/1500 times=1000,1000,1000,1000,1000+0/9000,1000 open=draw:first asked=draw:first open=take_back:first asked=take_back:first .";

    private static Instant at(double seconds) {
        return Instant.ofEpochMilli((long) (1000 * seconds));
    }

    private static Room open(String game, String control) {
        return Room.open(SeatedGame.parse(game), TimeControl.parse(control), at(0));
    }

    /** An action every second. */
    private static Room played(Room from, String actions, int firstSecond) {
        Room room = from;
        int second = firstSecond;
        for (String action : actions.split(" ", -1)) {
            room = room.act(room.seated().seatToAct(), SeatAction.parse(action), at(second++));
        }
        return room;
    }

    @Test
    void theStoredTextIsPinned() {
        Room room = played(open("renju 15x15 opening=swap", "300+5,30/turn"), "h8 i9 k6 take=o", 1)
                .addTime(Seat.SECOND, Duration.ofSeconds(9), at(4));
        room = played(room, "a1 b2", 5)
                .addTime(Seat.SECOND, Duration.ofMillis(1500), at(6))
                .request(Seat.FIRST, Request.DRAW, at(6))
                .request(Seat.FIRST, Request.TAKE_BACK, at(6.5));
        assertThat(room).hasToString(STORED).isEqualTo(Room.parse(STORED));
        Room back = room.accept(Seat.SECOND, Request.TAKE_BACK, at(20));
        assertThat(back.timeLeft(Seat.FIRST, at(20))).contains(Duration.ofSeconds(302));
        assertThat(back.deadline()).contains(at(50));
    }

    @Test
    void aTextThatIsCutOffIsRefused() {
        for (int length = 0; length < STORED.length(); length++) {
            String cut = STORED.substring(0, length);
            assertThatIllegalArgumentException().isThrownBy(() -> Room.parse(cut));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version=10  | version=-1         | unreadable numbers
            version=10  | version=10 extra   | "extra" where since=
            elapsed=500 | elapsed=40000      | past the deadline
            times=1000, | times=1,1000,      | more times than actions
            ' b2 '      | ' b2 c3 end=x:time '| game is over
            300+5       | 5 minutes          | not a time control
            renju       | house              | resolver
            """)
    void damageIsNamed(String part, String replacement, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Room.parse(STORED.replace(part, replacement)))
                .withMessageContaining(cause);
    }

    @Test
    void anOversizedTextIsRefusedUnread() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Room.parse(STORED + " ".repeat(1 << 21)))
                .withMessageContaining("at most");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "300+5", "30/turn", "300+5,30/turn", "1+0.1", "0.001+0,0.25/turn"})
    void aTimeControlReadsBack(String text) {
        assertThat(TimeControl.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "300", "0+5", "300+5,", "300+530/turn", "0/turn", "999999999+0", "-1+0", "1.0001+0"})
    void aBadTimeControlIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> TimeControl.parse(text));
    }

    @Test
    void timeRunsOutForADrawIfTheOtherSeatCannotWin() {
        Room room = open("freestyle 5x3 x=a1,a2,a3 opening=none", "10+0");
        assertThat(room.at(at(10))).isSameAs(room);
        assertThat(room.at(Instant.MAX).seated().game().outcome()).contains(Outcome.draw(Outcome.Reason.TIME));
        assertThat(played(room, "b1", 1)
                        .resign(Seat.FIRST, at(12))
                        .seated()
                        .game()
                        .outcome())
                .contains(Outcome.win(Side.X, Outcome.Reason.TIME));
        assertThat(played(room, "b1 c1 b2 c2 b3 c3", 1).toString()).contains("end=draw:dead_board");
    }

    @Test
    void noTakeBackReachesToBeforeTheRoom() {
        Room room = played(open("caro 15x15 opening=none h8 i9", "none"), "j10", 1);
        assertThatThrownBy(() -> room.request(Seat.SECOND, Request.TAKE_BACK, at(2)))
                .hasFieldOrPropertyWithValue("refusal", Refusal.NO_TAKE_BACK);
    }

    @Test
    void aRecordHasTheControlAndTheTimes() {
        Room room = played(open("caro 9x7 walls=a1 opening=swap-first e5", "60+0.5"), "take=x d4 c3", 2);
        assertThat(GameRecord.of(room).format(Format.SGF))
                .contains("TM[60]", "OT[60+0.5]", ";B[ee];W[dd]XS[1];B[cc]XS[1]");
    }

    @Test
    void roomsUnderEqualRulesShareTheirTables() {
        assertThat(RuleSet.of("one", run -> run.length() == 4).winRule())
                .isSameAs(RuleSet.of("other", run -> run.length() == 4).winRule());
    }
}
