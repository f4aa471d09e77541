package io.github.caro4j.room;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.Board;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.RefusedException;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A seated game, its clocks and what the players ask of each other: all that a server keeps between two players. An
 * immutable value, equal to another when their rules and {@link #toString()} are. A handler loads the text, calls one
 * method with the time, and stores the new text if the stored {@link #version()} is still the one that it loaded.
 *
 * <p>A room owns no thread and reads no clock. Time counts in whole milliseconds, and a time before the last event
 * counts as that event's. A turn is one seat's unbroken series of actions, so Swap2's first three stones are one.
 *
 * <p>A call later than the {@link #deadline()} gives the room ended on time, whatever it asked for. The other seat
 * wins, or draws if the opening is over and it cannot still win. A board on which neither can win ends as
 * {@link Outcome.Reason#DEAD_BOARD}. A finished room refuses every change as {@link Refusal#GAME_OVER}.
 *
 * @since 2.0
 */
@SuppressWarnings("serial") // Java serialization writes the stored text instead of the fields.
public final class Room implements Serializable {
    /** Instants are held within so many milliseconds of 1970, three million years, so that no sum overflows. */
    static final long FARTHEST = 100_000_000_000_000_000L;

    private final SeatedGame seated;
    final Clock clock;
    final Requests requests;
    private final long version;

    Room(SeatedGame seated, Clock clock, Requests requests, long version) {
        this.seated = seated;
        this.clock = clock;
        this.requests = seated.isOver() ? Requests.NONE : requests;
        this.version = version;
    }

    /**
     * {@return a room at version 0, in which the clock of the seat to act is running}
     *
     * @param game at its start, or at any later point
     * @param control the time that the seats have
     * @param now the time of the call
     */
    public static Room open(SeatedGame game, TimeControl control, Instant now) {
        return new Room(
                endedIfDead(requireNonNull(game, "game is null")),
                Clock.start(requireNonNull(control, "control is null"), millis(now)),
                Requests.NONE,
                0);
    }

    /**
     * {@return the room that {@link #toString()} wrote}
     *
     * @param text of at most 2,097,152 characters
     * @throws IllegalArgumentException if it is no such text, or {@link RuleSet#named} does not know the rules
     * @throws IllegalStateException if it cannot be decided whether a move is a foul, as in {@link #act}
     */
    @JsonCreator
    @SuppressWarnings("exports")
    public static Room parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the room that {@link #toString()} wrote, perhaps under rules of your own}
     *
     * @param text of at most 2,097,152 characters
     * @param rules finds the rule set for the whole name, in lower case; it may throw or return null for an unknown one
     * @throws IllegalArgumentException if it is no such text, or the rules are unknown
     * @throws IllegalStateException if it cannot be decided whether a move is a foul, as in {@link #act}
     */
    @SuppressWarnings("exports")
    public static Room parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        return RoomText.parse(requireNonNull(text, "text is null"), requireNonNull(rules, "rules is null"));
    }

    /** {@return the game, with its ending once there is one} */
    public SeatedGame seated() {
        return seated;
    }

    /** {@return the time control} */
    public TimeControl timeControl() {
        return clock.control();
    }

    /** {@return 0 at first, and one more after each call that has changed the room} */
    public long version() {
        return version;
    }

    /**
     * {@return the room after an action}
     *
     * @param seat who does it
     * @param action what it does
     * @param now the time of the call
     * @throws RefusedException if it is not the seat's turn, or the game refuses the action
     * @throws IllegalStateException if it cannot be decided whether a move is a foul; see
     *     {@link io.github.caro4j.Restriction#renjuFouls()}
     */
    public Room act(Seat seat, SeatAction action, Instant now) {
        requireNonNull(action, "action is null");
        return change(seat, now, time -> {
            if (seat != seated.seatToAct()) {
                throw new RefusedException(
                        Refusal.NOT_YOUR_TURN, seat + " cannot act: it is the turn of " + seat.other());
            }
            SeatedGame next = seated.apply(action);
            return next(
                    endedIfDead(next), time.afterAction(seat, next.seatToAct() != seat), requests.afterActionOf(seat));
        });
    }

    private static SeatedGame endedIfDead(SeatedGame game) {
        Board board = game.game().board();
        return game.isOver() || board.canStillWin(Side.X) || board.canStillWin(Side.O)
                ? game
                : game.end(Outcome.draw(Outcome.Reason.DEAD_BOARD));
    }

    /**
     * {@return the room after a seat has given up, on its turn or not}
     *
     * @param seat who does it
     * @param now the time of the call
     * @throws RefusedException if the game is over
     */
    public Room resign(Seat seat, Instant now) {
        return change(
                seat, now, time -> ended(Outcome.win(seated.sideOf(seat.other()), Outcome.Reason.RESIGNATION), time));
    }

    /**
     * {@return the room ended on time if the deadline has passed, and otherwise this room} It never throws, so a timer
     * can call it.
     *
     * @param now the time of the call
     */
    public Room at(Instant now) {
        long deadline = clock.deadline(seated.seatToAct());
        if (millis(now) <= deadline || seated.isOver()) {
            return this;
        }
        Side other = seated.sideOf(seated.seatToAct().other());
        boolean wins = seated.isOpening() || seated.game().board().canStillWin(other);
        return ended(
                wins ? Outcome.win(other, Outcome.Reason.TIME) : Outcome.draw(Outcome.Reason.TIME), clock.at(deadline));
    }

    /**
     * {@return the room after a seat has asked for something, on its turn or not} A request for a take-back replaces
     * one by the other seat.
     *
     * @param seat who does it
     * @param request which
     * @param now the time of the call
     * @throws RefusedException if the seat has asked this since it last acted or its offer still stands, or it has no
     *     turn to take back: none reaches into the opening, or to before the room opened
     */
    public Room request(Seat seat, Request request, Instant now) {
        requireNonNull(request, "request is null");
        return change(seat, now, time -> {
            if (request == Request.DRAW && requests.draw() == seat.other()) {
                return ended(Outcome.draw(Outcome.Reason.AGREEMENT), time);
            } else if (requests.hasAsked(seat, request) || requests.by(request) == seat) {
                throw new RefusedException(Refusal.ALREADY_ASKED, seat + " has already asked for " + request);
            } else if (request == Request.TAKE_BACK && !canTakeBack(seat)) {
                throw new RefusedException(
                        Refusal.NO_TAKE_BACK,
                        seat + " has no turn to take back since the opening and the start of the room");
            }
            return next(seated, time, requests.with(request, seat).noting(seat, request));
        });
    }

    /** A stone that follows the seat's own choice of a colour or an offer is part of a turn of the opening. */
    boolean canTakeBack(Seat seat) {
        int plies = seated.seatToAct() == seat ? 2 : 1;
        if (plies > clock.actions() || plies > seated.game().ply() - seated.openingPlies()) {
            return false;
        }
        SeatedGame back = plies == 2 ? seated.undo().undo() : seated.undo();
        return !back.canUndo() || back.undo().seatToAct() != seat;
    }

    /**
     * {@return the room after a seat has granted the other's request} After a take-back, both clocks stand as when the
     * asker's turn began.
     *
     * @param seat who answers
     * @param request which
     * @param now the time of the call
     * @throws RefusedException if no such request of the other seat stands
     */
    public Room accept(Seat seat, Request request, Instant now) {
        requireNonNull(request, "request is null");
        return change(seat, now, time -> {
            Requests rest = answered(seat, request);
            if (request == Request.DRAW) {
                return ended(Outcome.draw(Outcome.Reason.AGREEMENT), time);
            }
            boolean replied = seated.seatToAct() != seat;
            return next(
                    (replied ? seated.undo() : seated).undo(),
                    (replied ? time.beforeTurnOf(seat) : time).beforeTurnOf(seat.other()),
                    rest);
        });
    }

    /**
     * {@return the room after a seat has turned the other's request down}
     *
     * @param seat who answers
     * @param request which
     * @param now the time of the call
     * @throws RefusedException if no such request of the other seat stands
     */
    public Room decline(Seat seat, Request request, Instant now) {
        requireNonNull(request, "request is null");
        return change(seat, now, time -> next(seated, time, answered(seat, request)));
    }

    private Requests answered(Seat seat, Request request) {
        if (requests.by(request) != seat.other()) {
            throw new RefusedException(Refusal.NO_REQUEST, seat.other() + " is not asking for " + request);
        }
        return requests.with(request, null);
    }

    /**
     * {@return the seat whose request awaits an answer, if any}
     *
     * @param request which
     */
    public Optional<Seat> requestBy(Request request) {
        return Optional.ofNullable(requests.by(requireNonNull(request, "request is null")));
    }

    /**
     * {@return the room with a seat's bank made longer, and the running turn too if it is that seat's} With neither to
     * lengthen, it is this room. To give back the time that a server was down, call this with the last time at which it
     * was up.
     *
     * @param seat who gets the time
     * @param time zero to ten years
     * @param now the time of the call
     * @throws IllegalArgumentException if the time is out of range, or the bank or the turn would pass a million years;
     *     a {@link RefusedException} if the game is over
     */
    public Room addTime(Seat seat, Duration time, Instant now) {
        long millis = TimeControl.millis("time to add", time, 0);
        return change(seat, now, before -> {
            Clock after = before.plus(seat, millis, seated.seatToAct());
            if (Math.max(after.banks().of(seat), after.turnLeft()) > FARTHEST / 3) {
                throw new IllegalArgumentException("cannot add " + time + ": " + seat + " has a million years already");
            }
            boolean same = after.banks().equals(before.banks()) && after.turnLeft() == before.turnLeft();
            return same ? this : next(seated, after, requests);
        });
    }

    /**
     * {@return what a seat's bank holds, which stops changing when the game ends or its time is up; empty without a
     * bank}
     *
     * @param seat either seat
     * @param now the time of the call
     */
    public Optional<Duration> timeLeft(Seat seat, Instant now) {
        requireNonNull(seat, "seat is null");
        Seat running = seated.seatToAct();
        long millis = millis(now);
        Clock shown = seated.isOver() ? clock : clock.at(Math.min(millis, clock.deadline(running)));
        return timeControl().bank().map(any -> Duration.ofMillis(shown.left(seat, running)));
    }

    /**
     * {@return the last moment at which the seat to act is in time; empty with no limit on time, and once the game is
     * over}
     */
    public Optional<Instant> deadline() {
        long deadline = clock.deadline(seated.seatToAct());
        return seated.isOver() || deadline == Clock.NEVER
                ? Optional.empty()
                : Optional.of(Instant.ofEpochMilli(deadline));
    }

    /**
     * {@return how long each action took that was made in this room, oldest first} They are the last of
     * {@link SeatedGame#actions()}.
     */
    public List<Duration> timesSpent() {
        return List.copyOf(Arrays.stream(clock.history())
                .map(spent -> Duration.ofMillis(spent.millis()))
                .collect(Collectors.toList()));
    }

    /**
     * {@return the time that the acting seat had in its bank right after each action, oldest first} The list matches
     * {@link #timesSpent()} entry by entry, and lets a replay show the clocks. It is empty if there is no bank.
     *
     * @since 3.0
     */
    public List<Duration> timesLeft() {
        Duration[] left = new Duration[timeControl().bank == 0 ? 0 : clock.actions()];
        // A declared ending is the one thing that undo removes without removing an action.
        boolean declared = seated.canUndo() && seated.undo().actions().equals(seated.actions());
        SeatedGame after = declared ? seated.undo() : seated;
        // The loop goes back from the present, because only the game knows which seat made each action.
        Clock.Times banks = clock.banks().minus(clock.added());
        for (Clock.Spent spent = clock.spent(); spent != null && left.length > 0; spent = spent.before()) {
            SeatedGame before = after.undo();
            Seat actor = before.seatToAct();
            left[spent.count() - 1] = Duration.ofMillis(banks.of(actor));
            long increment = after.seatToAct() == actor ? 0 : timeControl().increment;
            banks = banks.plus(actor, spent.millis() - increment).minus(spent.added());
            after = before;
        }
        return List.of(left);
    }

    /** Every change passes here, so that none escapes the end of the game or the deadline. */
    private Room change(Seat seat, Instant now, Function<Clock, Room> change) {
        requireNonNull(seat, "seat is null");
        long millis = millis(now);
        if (seated.isOver()) {
            throw new RefusedException(
                    Refusal.GAME_OVER,
                    "the game is over (" + seated.game().outcome().get() + ")");
        }
        return millis > clock.deadline(seated.seatToAct()) ? at(now) : change.apply(clock.at(millis));
    }

    private Room ended(Outcome outcome, Clock time) {
        return next(seated.end(outcome), time, requests);
    }

    private Room next(SeatedGame game, Clock time, Requests standing) {
        return new Room(game, time, standing, version + 1);
    }

    private static long millis(Instant now) {
        long seconds = requireNonNull(now, "now is null").getEpochSecond();
        return Math.abs(seconds) < FARTHEST / 1000 ? now.toEpochMilli() : Long.signum(seconds) * FARTHEST;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Room that
                && version == that.version
                && seated.equals(that.seated)
                && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return Objects.hash(seated, version, clock.now());
    }

    /**
     * {@return the whole room as one ASCII line, safe in JSON as it stands} {@link #parse} reads it in this and every
     * later release. It is the seated game's text and then that of the clocks and the requests, and grows with the game
     * alone.
     */
    @Override
    @JsonValue
    @SuppressWarnings("exports")
    public String toString() {
        return RoomText.format(this);
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(toString(), Room::parse));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Room is read from its stored text alone");
    }
}
