package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The clocks of a game whose record has a time control.
 *
 * <p>The record is the only store of the times. After each move, both sides' times are written to the move's node, so
 * they are saved with the game, and an undo finds the earlier times there. A {@link Room} measures the turn that is
 * being played. That room is paused while the player looks at another position, and while a dialog is open.
 */
public final class Clocks {
    private static final Duration LEAST = Duration.ofMillis(1);

    /** A file may give any time, and a room refuses a very long one. */
    private static final Duration MOST = Duration.ofDays(365);

    private final Session session;
    private final GameModel model;

    /** The room of the turn after the last move. It is null until a move has been made in this document. */
    private @Nullable Room room;

    private boolean dialogOpen;

    Clocks(Session session) {
        this.session = session;
        model = session.model;
    }

    /** Stops the clocks until the next move. */
    void stop() {
        room = null;
    }

    /**
     * The window has no clock for a time control that only limits each turn. A finished game whose moves have no times
     * has no clock either, because the clock could only show the starting time at every move.
     */
    private Optional<TimeControl> control() {
        boolean timed = model.record().result().isEmpty()
                || model.line().stream().anyMatch(node -> node.timeLeft(Side.X).isPresent());
        return model.record().timeControl().filter(some -> timed && some.bank().isPresent());
    }

    /** The room must accept a pass too. The menu decides when a pass is allowed. */
    private SeatedGame shownTurn() {
        return model.turn().withPasses(true);
    }

    /** Returns the room if its turn is the one that is shown. */
    private Optional<Room> shownRoom() {
        return Optional.ofNullable(room)
                .filter(some -> model.isInPlay() && some.seated().equals(shownTurn()));
    }

    /** Opens a room for the shown turn with the recorded times. The variations of a finished game are not timed. */
    private Optional<Room> newRoom() {
        boolean finished = model.record().result().isPresent() && model.mode() != GameModel.Mode.TAKEN_BACK;
        return control().filter(any -> !finished && !model.game().isOver()).map(this::openRoom);
    }

    /** A room gives both seats the same time. So it starts with almost none, and each seat then gets its own. */
    private Room openRoom(TimeControl control) {
        Instant now = session.time.instant();
        Room opened = Room.open(shownTurn(), TimeControl.of(LEAST, control.increment()), now);
        for (Side side : Side.values()) {
            Duration left = Collections.min(List.of(recorded(side).orElseThrow(), MOST));
            // A room on a board where nobody can win is over at once, and takes no more time.
            opened = opened.seated().isOver()
                    ? opened
                    : opened.addTime(opened.seated().seatOf(side), left.minus(LEAST), now);
        }
        return opened;
    }

    /**
     * Returns the side's latest time up to the shown node. Once a loss on time is undone, its zero no longer counts.
     */
    private Optional<Duration> recorded(Side side) {
        return control()
                .flatMap(control -> model.line().subList(0, model.index() + 1).stream()
                        .flatMap(node -> node.timeLeft(side).stream())
                        .filter(time -> model.game().isOver() || time.compareTo(LEAST) >= 0)
                        .reduce((earlier, later) -> later)
                        .or(control::bank));
    }

    void update() {
        if (room != null && !room.seated().isOver()) {
            boolean runs = shownRoom().isPresent() && !model.hasNext() && session.showsDocument() && !dialogOpen;
            room = runs ? room.resume(session.time.instant()) : room.pause(session.time.instant());
        }
    }

    /**
     * Ends the game if a side's time has run out, or if neither side can win any more. Call this several times a
     * second.
     */
    public void tick(boolean isDialogOpen) {
        dialogOpen = isDialogOpen;
        if (room != null && model.isInPlay() && !model.hasNext()) {
            room.at(session.time.instant()).seated().game().outcome().ifPresent(session::end);
        }
        update();
    }

    /** Makes the action in the model, and charges its time to the side that acted. */
    void act(SeatAction action) {
        // A move that comes too late must lose on time, even if the timer has not noticed yet.
        tick(dialogOpen);
        Optional<Room> before =
                shownRoom().or(this::newRoom).filter(some -> !some.seated().isOver());
        model.act(action);
        if (before.isPresent() && model.refusal().isEmpty() && !model.hasNext()) {
            store(before.get().act(before.get().seated().seatToAct(), action, session.time.instant()));
            room = newRoom().orElse(null);
        }
    }

    /**
     * Makes a change that gives the cells other names. The old room would no longer match the shown turn, so a new room
     * goes on from the times of this moment.
     */
    void keepRunningThrough(Runnable renaming) {
        tick(dialogOpen);
        boolean running = shownRoom().isPresent();
        storeTimes();
        renaming.run();
        if (running) {
            room = newRoom().orElse(null);
        }
    }

    /** Writes the times of this moment to the record, which is needed before the game is saved or ended. */
    public void storeTimes() {
        shownRoom().ifPresent(this::store);
    }

    private void store(Room source) {
        Duration ofX = left(source, Side.X);
        model.annotate(node -> node.withTimeLeft(Side.X, ofX).withTimeLeft(Side.O, left(source, Side.O)));
    }

    private Duration left(Room source, Side side) {
        return source.timeLeft(source.seated().seatOf(side), session.time.instant())
                .orElseThrow();
    }

    /** Returns the side's time at the shown node, or empty if the game has no clocks. */
    public Optional<Duration> left(Side side) {
        return shownRoom().map(some -> left(some, side)).or(() -> recorded(side));
    }

    /** Returns the limits for a search by the side that must act, or empty if the game has no clocks. */
    Optional<Limits> limits() {
        return left(model.sideToAct())
                .map(time -> Limits.ofClock(time, control().orElseThrow().increment()));
    }
}
