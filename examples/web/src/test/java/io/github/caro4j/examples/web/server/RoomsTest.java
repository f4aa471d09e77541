package io.github.caro4j.examples.web.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.room.TimeControl;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Time is the test's own here. */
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
        id = rooms.open(new Table.Terms(FIRST, "X", "caro", 15, OpeningRule.NONE, TimeControl.parse(clock)));
    }

    private void send(String token, String command) throws Exception {
        rooms.handle(new Rooms.Visitor(id, Player.keyOf(token), state -> {}), command, 0);
    }

    private Rooms.State look() throws Exception {
        List<Object> heard = new ArrayList<>();
        rooms.enter(new Rooms.Visitor(id, Player.keyOf(FIRST), heard::add));
        return (Rooms.State) heard.get(0);
    }

    private void pass(int seconds) throws Exception {
        for (int i = 0; i < seconds; i++) {
            now = now.plusSeconds(1);
            rooms.tick();
        }
    }

    /** Both come, and leave again once the game has begun. */
    private void sitDown() throws Exception {
        List<Rooms.Visitor> both = Stream.of(FIRST, SECOND)
                .map(token -> new Rooms.Visitor(id, Player.keyOf(token), state -> {}))
                .toList();
        for (Rooms.Visitor visitor : both) {
            rooms.enter(visitor);
        }
        send(SECOND, "sit O");
        both.forEach(rooms::leave);
    }

    @Test
    void theClockWaitsForTheGuestAndThenRunsOutWithNobodyConnected() throws Exception {
        open("60+0");
        pass(70);
        assertThatThrownBy(() -> send(SECOND, "sit O")).hasMessageContaining("both players");
        sitDown();
        pass(59);
        assertThat(look().room().seated().isOver()).isFalse();
        pass(2);
        assertThat(look().room().seated().winner()).contains(Seat.SECOND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"60+0", "60/turn"})
    void theTimeThatTheServerWasDownIsGivenBackOnce(String clock) throws Exception {
        open(clock);
        sitDown();
        pass(10);
        for (int crash = 0; crash < 2; crash++) {
            now = now.plusSeconds(3_600);
            restart();
            rooms.tick();
        }
        // This time the machine sleeps, and the process lives on.
        now = now.plusSeconds(3_600);
        assertThat(look().room().deadline()).contains(now.plusSeconds(50));
    }

    @Test
    void aRematchNeedsBothAndSwapsTheSeats() throws Exception {
        open("none");
        sitDown();
        send(FIRST, "resign");
        send(FIRST, "rematch");
        send(FIRST, "rematch");
        assertThat(look().room().seated().isOver()).isTrue();
        send(SECOND, "rematch");
        assertThat(look().room().seated().isOver()).isFalse();
        assertThat(look().names()).containsExactly("O", "X");
        assertThat(look().seat()).isOne();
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
