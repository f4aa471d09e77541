package io.github.caro4j.examples.web.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Board;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.room.Request;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These tests set the time themselves, so they never wait. */
class RoomsTest {
    private static final String FIRST = "1".repeat(32);
    private static final String SECOND = "2".repeat(32);

    @TempDir
    Path folder;

    private Instant now = Instant.parse("2027-01-01T00:00:00Z");
    private Rooms rooms;
    private String id;

    private void restart() throws Exception {
        rooms = new Rooms(new Store(folder.resolve("rooms.db")), () -> now);
    }

    private void open(String clock) throws Exception {
        restart();
        id = rooms.open(new Table.Terms(FIRST, "X", "caro", 15, 0, OpeningRule.NONE, TimeControl.parse(clock)));
    }

    private void send(String token, String command) throws Exception {
        int seen = look().room().seated().actions().size();
        rooms.handle(new Rooms.Visitor(id, Player.keyOf(token), state -> {}), command, seen);
    }

    private Rooms.Visitor enter(String token, List<Object> heard) throws Exception {
        Rooms.Visitor visitor = new Rooms.Visitor(id, Player.keyOf(token), heard::add);
        rooms.enter(visitor);
        return visitor;
    }

    private Rooms.Visitor enter(String token) throws Exception {
        return enter(token, new ArrayList<>());
    }

    /** Returns the state as a spectator sees it. A spectator's visit starts no clock. */
    private Rooms.State look() throws Exception {
        List<Object> heard = new ArrayList<>();
        rooms.leave(enter("f".repeat(32), heard));
        return (Rooms.State) heard.get(0);
    }

    private void pass(int seconds) throws Exception {
        for (int i = 0; i < 2 * seconds; i++) {
            now = now.plusMillis(500);
            rooms.tick();
        }
    }

    /** Both players come, make one move each, and leave again. */
    private void begin() throws Exception {
        List<Rooms.Visitor> both = List.of(enter(FIRST), enter(SECOND));
        send(SECOND, "sit O");
        send(FIRST, "h8");
        send(SECOND, "h9");
        for (Rooms.Visitor visitor : both) {
            rooms.leave(visitor);
        }
    }

    @Test
    void theClocksStartOnlyWhenBothHaveMovedAndAreConnected() throws Exception {
        open("5+0");
        enter(SECOND);
        send(SECOND, "sit O");
        pass(10);
        Rooms.Visitor host = enter(FIRST);
        send(FIRST, "h8");
        rooms.leave(host);
        pass(10);
        assertThat(look().present()).containsExactly(1);
        assertThatThrownBy(() -> send(SECOND, "h9")).hasMessageContaining("both players");
        enter(FIRST);
        send(SECOND, "h9");
        assertThat(look().room().deadline()).contains(now.plusSeconds(5));
        assertThatThrownBy(() -> send(FIRST, "abort")).hasMessageContaining("both seats have acted");
    }

    @Test
    void aGameThatHasNotBegunCanBeAborted() throws Exception {
        open("60+0");
        send(SECOND, "sit O");
        send(FIRST, "h8");
        send(SECOND, "abort");
        assertThat(look().room().seated().game().outcome()).contains(Outcome.draw(Outcome.Reason.ABORTED));
    }

    @Test
    void leavingDoesNotStopAClock() throws Exception {
        open("10+0");
        begin();
        pass(9);
        assertThat(look().room().seated().isOver()).isFalse();
        pass(2);
        assertThat(look().room().seated().winner()).contains(Seat.SECOND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"60+0", "60/turn"})
    void afterAnOutageTheClockWaitsForItsPlayer(String clock) throws Exception {
        open(clock);
        begin();
        pass(10);
        for (int crash = 0; crash < 2; crash++) {
            now = now.plusSeconds(3_600);
            restart();
            rooms.tick();
        }
        enter(SECOND);
        pass(20);
        enter(FIRST);
        assertThat(look().room().deadline()).contains(now.plusSeconds(50));
        // This time the machine sleeps, and the process lives on.
        now = now.plusSeconds(3_600);
        pass(5);
        enter(FIRST);
        assertThat(look().room().deadline()).contains(now.plusSeconds(50));
    }

    @Test
    void aPlayerWhoStaysAwayAfterAnOutageStillLoses() throws Exception {
        open("5+0");
        begin();
        restart();
        pass(59);
        assertThat(look().room().isPaused()).isTrue();
        pass(9);
        assertThat(look().room().seated().winner()).contains(Seat.SECOND);
    }

    @Test
    void aShortStallIsChargedToNobody() throws Exception {
        open("60+0");
        begin();
        pass(10);
        now = now.plusMillis(900);
        assertThat(look().room().deadline()).contains(now.plusSeconds(50));
    }

    @Test
    void nobodyCanKeepAPlayerOut() throws Exception {
        open("none");
        begin();
        for (int tab = 0; tab < 5; tab++) {
            enter(FIRST);
        }
        assertThatThrownBy(() -> enter(FIRST)).hasMessageContaining("5 connections");
        for (int spectator = 0; spectator < 50; spectator++) {
            enter("%032x".formatted(spectator));
        }
        assertThatThrownBy(this::look).hasMessageContaining("50 spectators");
        List<Object> heard = new ArrayList<>();
        enter(SECOND, heard);
        assertThat(((Rooms.State) heard.get(0)).present()).containsExactly(0, 1);
    }

    @Test
    void aRepeatedSitIsNeitherStoredNorBroadcast() throws Exception {
        open("none");
        begin();
        long version = look().version();
        List<Object> heard = new ArrayList<>();
        enter(FIRST, heard);
        send(SECOND, "sit O");
        assertThat(heard).hasSize(1);
        assertThat(look().version()).isEqualTo(version);
    }

    @Test
    void aNameIsMeasuredInLettersHoweverItsAccentsArrive() throws Exception {
        open("none");
        String name = "Nguyễn Thị Phương Thảo";
        send(SECOND, "sit " + Normalizer.normalize(name, Normalizer.Form.NFD));
        assertThat(look().names()).containsExactly("X", name);
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", "null", "{}", "{\"room\":\"caro 15x15 h8 h8\",\"players\":[]}"})
    void anUnreadableRowClosesOnlyItsOwnRoom(String state) throws Exception {
        open("60+0");
        begin();
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rooms.db"));
                PreparedStatement insert = database.prepareStatement("INSERT INTO rooms VALUES ('bad', 0, ?, 0, 1)")) {
            insert.setString(1, state);
            insert.execute();
        }
        restart();
        pass(1);
        send(FIRST, "i8");
        assertThat(look().room().seated().actions()).hasSize(3);
        id = "bad";
        assertThatThrownBy(this::look).hasMessageContaining("bad cannot be read");
    }

    @Test
    void aRoomKeepsItsHouseRuleAndWallsThroughARestart() throws Exception {
        restart();
        id = rooms.open(new Table.Terms(FIRST, "X", "six:6up", 30, 20, OpeningRule.RIF, TimeControl.parse("none")));
        restart();
        Board board = look().room().seated().game().board();
        assertThat(board.rules()).isEqualTo(RuleSet.named("six:6up"));
        assertThat(board.cells(Mark.WALL)).hasSize(20);
    }

    /** The server of release 2.0.0 wrote this database, and was then killed. */
    @Test
    void theDatabaseOfRelease2Opens() throws Exception {
        Files.copy(Path.of("src/test/resources/2.0.0/rooms.db"), folder.resolve("rooms.db"));
        now = Instant.parse("2027-01-04T00:00:00Z");
        restart();
        id = "87d623a0-6eb3-47de-962c-cac5292b2881";
        send(SECOND, "sit O");
        assertThat(look().names()).containsExactly("Ánh", "O");

        id = "f4307a1d-e0e5-4322-b89b-5e4d75ddeb33";
        send(FIRST, "h8");
        assertThat(look().room().canAbort()).isTrue();

        id = "11023684-71e5-42cb-babd-a3b9f4fa02bd";
        enter(SECOND);
        Room room = look().room();
        assertThat(room.seated()).hasToString("renju 15x15 opening=swap2 h8 a1 i8 take=x j8");
        assertThat(room.requestBy(Request.DRAW)).contains(Seat.SECOND);
        assertThat(room.deadline().orElseThrow()).isBetween(now.plusSeconds(303), now.plusSeconds(305));

        id = "ef1fea3b-279c-4264-aacc-d99da9cc593c";
        assertThat(look().room().seated().winner()).contains(Seat.FIRST);
        send(SECOND, "rematch");
        assertThat(look().names()).containsExactly("Bình", "Ánh");
    }

    @Test
    void aRematchNeedsBothAndSwapsTheSeats() throws Exception {
        open("none");
        begin();
        send(FIRST, "resign");
        send(FIRST, "rematch");
        send(FIRST, "rematch");
        assertThat(look().room().seated().isOver()).isTrue();
        send(SECOND, "rematch");
        assertThat(look().room().seated().isOver()).isFalse();
        assertThat(look().names()).containsExactly("O", "X");
        send(SECOND, "h8");
        assertThat(look().room().seated().actions()).hasSize(1);
    }

    @Test
    void anAbandonedRoomExpiresAfterAWeek() throws Exception {
        open("none");
        now = now.plus(Duration.ofDays(7));
        rooms.expire();
        assertThat(look().names()).containsExactly("X");
        pass(1);
        rooms.expire();
        assertThatThrownBy(this::look).hasMessageContaining("expired");
    }
}
