package io.github.caro4j.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Board;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTest {
    private static final String STORED =
            "renju 15x15 opening=swap h8 i9 k6 take=o a1 b2 clock=300+5,30/turn version=10 since=6000 elapsed=500 banks=306000/313500 turn=31500 added=0/1500 times=1000,1000,1000,1000,1000+0/9000,1000 open=draw:first asked=draw:first open=take_back:first asked=take_back:first .";

    private static final String CARO = "caro 15x15 opening=none";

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

    private static Room takenBack(Room room, Seat asker, int second) {
        return room.request(asker, Request.TAKE_BACK, at(second)).accept(asker.other(), Request.TAKE_BACK, at(second));
    }

    private static void assertStoredAs(Room room, String text) {
        assertThat(room).hasToString(text).isEqualTo(Room.parse(text));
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

    /** Release 2.0.0 wrote these texts, and gave these clocks ten seconds after the start. Never change them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 15x15 opening=none clock=none version=0 since=1767225600000 . |  |  |
            caro 15x15 opening=none end=o:time clock=60+0 version=1 since=1767225600000 elapsed=60000 banks=60000/60000 . | PT0S | PT1M |
            caro 15x15 opening=none h8 h9 a1 clock=60+2 version=5 since=1767225603000 elapsed=2000 banks=182000/61000 added=120000/0 times=1000,1000,1000 open=take_back:first asked=take_back:first . | PT3M2S | PT54S | 2026-01-01T00:01:04Z
            caro 15x15 opening=none h8 h9 a1 i9 clock=30/turn version=6 since=1767225605000 elapsed=1000 turn=37000 times=1000,1000,1000,2000 asked=take_back:first . |  |  | 2026-01-01T00:00:42Z
            renju 15x15 opening=soosyrv-8 h8 h7 h6 take=o h9 declare=2 take=x offer=g9 clock=300+5,30/turn version=11 since=1767225608000 elapsed=1500 banks=300000/305000 turn=28000 times=1000+0/3000,1000,1000,1000,1000,1000,1000,1000 asked=draw:second . | PT4M58S | PT5M5S | 2026-01-01T00:00:36Z
            freestyle 5x3 x=a1,a2,a3 opening=none b1 c1 b2 c2 b3 c3 end=draw:dead_board clock=10+0 version=6 since=1767225606000 banks=7000/7000 times=1000,1000,1000,1000,1000,1000 . | PT7S | PT7S |
            """)
    void aTextOfRelease2StillReads(String text, Duration first, Duration second, Instant deadline) {
        Room room = Room.parse(text);
        Instant now = Instant.parse("2026-01-01T00:00:10Z");
        assertThat(room).hasToString(text).returns(false, Room::isPaused);
        assertThat(room.timeLeft(Seat.FIRST, now)).isEqualTo(Optional.ofNullable(first));
        assertThat(room.timeLeft(Seat.SECOND, now)).isEqualTo(Optional.ofNullable(second));
        assertThat(room.deadline()).isEqualTo(Optional.ofNullable(deadline));
    }

    @Test
    void aPauseIsChargedToNobody() {
        Room running = played(open(CARO, "60+2,30/turn"), "h8", 1);
        Room paused = running.pause(at(5));
        assertStoredAs(
                paused,
                CARO
                        + " h8 clock=60+2,30/turn version=2 since=1000 elapsed=4000 paused banks=61000/60000 turn=30000 times=1000 .");
        assertThat(paused.deadline()).isEmpty();
        assertThat(paused.at(Instant.MAX)).isSameAs(paused);
        assertThat(paused.pause(at(900))).isSameAs(paused);
        assertThat(running.resume(at(5))).isSameAs(running);
        assertThat(paused.timeLeft(Seat.SECOND, at(900))).contains(Duration.ofSeconds(56));
        assertThat(paused.resume(at(900)).deadline()).contains(at(926));

        Room replied = played(paused, "i9", 900);
        assertThat(replied.deadline()).contains(at(930));
        assertThat(replied.timesSpent()).containsExactly(Duration.ofSeconds(1), Duration.ofSeconds(4));
    }

    @Test
    void aGameCanBeAbortedUntilBothSeatsHaveActed() {
        Room three = played(open("caro 15x15 opening=swap2", "60+0"), "h8 i9 k6", 1);
        Room aborted = three.abort(at(4));
        assertStoredAs(
                aborted,
                "caro 15x15 opening=swap2 h8 i9 k6 end=none:aborted clock=60+0 version=4 since=3000 elapsed=1000 banks=57000/60000 times=1000,1000,1000 .");
        assertThat(aborted.canAbort()).isFalse();
        assertThat(aborted.seated().winner()).isEmpty();
        assertThat(aborted.seated().game()).hasToString("caro 15x15 h8 i9 k6 end=none:aborted");
        assertThat(aborted.seated().game().outcome().orElseThrow()).hasToString("aborted");
        assertThatThrownBy(() -> played(three, "take=x", 4).abort(at(5)))
                .hasFieldOrPropertyWithValue("refusal", Refusal.TOO_LATE_TO_ABORT);
        assertThat(open(CARO + " h8 i9", "none").canAbort()).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> Outcome.win(Side.X, Outcome.Reason.ABORTED));
    }

    @Test
    void aTakeBackCanBeAskedOnceForEachStateOfTheBoard() {
        Room asked = played(open(CARO, "none"), "h8 h9 a1", 1).request(Seat.FIRST, Request.TAKE_BACK, at(4));
        assertThat(asked.decline(Seat.SECOND, Request.TAKE_BACK, at(5)).refusal(Seat.FIRST, Request.TAKE_BACK))
                .contains(Refusal.ALREADY_ASKED);
        Room once = takenBack(played(asked, "i9", 5), Seat.FIRST, 6);
        assertThat(once.seated()).hasToString(CARO + " h8 h9");
        assertThat(takenBack(once, Seat.FIRST, 7).seated()).hasToString(CARO);
    }

    @Test
    void aTakeBackEndsAnOfferOfADraw() {
        Room offered = played(open(CARO, "none"), "h8 h9 a1", 1).request(Seat.FIRST, Request.DRAW, at(4));
        assertThat(takenBack(offered, Seat.FIRST, 5).requestBy(Request.DRAW)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"10+0, 129, 69", "10/turn, 130, 70"})
    void addedTimeSurvivesATakeBack(String control, int ofFirst, int ofSecond) {
        Room room = played(open(CARO, control), "h8 h9", 1).addTime(Seat.FIRST, Duration.ofMinutes(2), at(2));
        room = played(room, "a1", 3).addTime(Seat.SECOND, Duration.ofMinutes(1), at(3));
        room = takenBack(room, Seat.FIRST, 5);
        assertThat(room.toString()).endsWith(" added=120000/0 carried=60000 times=1000,1000 .");
        assertThat(room.deadline()).contains(at(5 + ofFirst));
        assertThat(played(Room.parse(room.toString()), "i8", 6).deadline()).contains(at(6 + ofSecond));
    }

    /** X runs out of time. The two lower rows are walls, so only the first row counts. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle | O O O O . X X | false
            freestyle | O O O O . X . | true
            freestyle | O O O . . X . | false
            freestyle | O O O . . . . | true
            caro      | X O O O O . . | false
            freestyle | X O O O O . . | true
            freestyle | O O O O . X X X X . | false
            freestyle | O O O O . X X X # . | true
            """)
    void aWinOnTimeNeedsEnoughMoves(String rules, String row, boolean wins) {
        String walls = "\n" + row.replaceAll("\\S", "#");
        Board.Builder builder = Board.parse(RuleSet.named(rules), row + walls + walls).toBuilder();
        SeatedGame game =
                SeatedGame.start(OpeningRule.NONE, builder.sideToMove(Side.X).build());
        assertThat(Room.open(game, TimeControl.parse("1+0"), at(0))
                        .at(at(2))
                        .seated()
                        .game()
                        .outcome())
                .contains(wins ? Outcome.win(Side.O, Outcome.Reason.TIME) : Outcome.draw(Outcome.Reason.TIME));
    }

    @Test
    void aTakeBackReopensTheRunsThatItsStonesHadBlocked() {
        Room room = played(open("freestyle 5x3 walls=a2 opening=none", "none"), "a1 b1", 1);
        room = played(takenBack(room, Seat.SECOND, 3), "a3 b3", 4);
        assertThat(room.seated().isOver()).as("X can still fill the first row").isFalse();
        assertThat(played(room, "b1", 6).toString()).contains("end=draw:dead_board");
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
            elapsed=500 | elapsed=40000 paused | past the deadline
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
                .contains("TM[60]", "OT[60+0.5]", ";B[ee];W[dd]XS[1]WL[59.5];B[cc]XS[1]BL[58]WL[59.5]");
    }

    @Test
    void roomsUnderEqualRulesShareTheirTables() {
        assertThat(RuleSet.of("one", run -> run.length() == 4).winRule())
                .isSameAs(RuleSet.of("other", run -> run.length() == 4).winRule());
    }
}
