package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.RefusedException;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The clocks of a game that was started with some. They run from the first move, and only at the end of a line: looking
 * back stops them, and so does an undo until the next move.
 */
public final class Clocks {
    /** A room, and when the action began that it waits for. */
    private record Waiting(Room room, Instant since) {}

    private final GameModel model;

    /** One for each action so far, the latest first, so that an undo gives the time back. */
    private final Deque<Waiting> past = new ArrayDeque<>();

    private Instant now = Instant.EPOCH;

    Clocks(Session session) {
        model = session.model;
    }

    /** For the game that the model has just opened. */
    void start(TimeControl control) {
        past.clear();
        if (!control.equals(TimeControl.none())) {
            past.push(new Waiting(Room.open(model.seated(), control, now), now));
        }
    }

    private Room room() {
        return past.getFirst().room();
    }

    void update() {
        if (past.isEmpty() || (model.hasNext() && model.mode() == GameModel.Mode.BROWSING)) {
            return;
        }
        List<SeatAction> actions = model.seated().actions();
        while (past.size() > actions.size() + 1
                || !room().seated().actions().equals(actions.subList(0, past.size() - 1))) {
            past.pop();
            now = past.getFirst().since();
        }
        try {
            for (SeatAction action : actions.subList(past.size() - 1, actions.size())) {
                past.push(new Waiting(room().act(room().seated().seatToAct(), action, now), now));
            }
        } catch (RefusedException leftTheGame) {
            past.clear();
            return;
        }
        if (!model.game().isOver() && room().at(now).seated().isOver()) {
            // A loss on time has been undone, so that turn starts again.
            now = past.getFirst().since();
        }
    }

    /** Lets time pass, and ends the game if that was too much. */
    void tick(Duration elapsed) {
        if (past.size() < 2 || model.hasNext() || model.game().isOver()) {
            return;
        }
        now = now.plus(elapsed);
        room().at(now).seated().game().outcome().ifPresent(model::end);
    }

    /** Empty without clocks. */
    public Optional<Duration> left(Side side) {
        if (past.isEmpty()) {
            return Optional.empty();
        }
        Seat seat = room().seated().seatOf(side);
        return room().timeLeft(seat, now);
    }

    /** For the seat to act. */
    Optional<Limits> limits() {
        return past.isEmpty()
                ? Optional.empty()
                : room().timeLeft(room().seated().seatToAct(), now)
                        .map(left -> Limits.ofClock(left, room().timeControl().increment()));
    }
}
