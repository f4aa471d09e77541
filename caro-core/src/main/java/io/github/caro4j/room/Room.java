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
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a server keeps for a game between two players: the seated game, the clocks, and the open requests for
 * a draw or a take-back. To handle a message, a server loads the room's text, calls one method, and stores the new text
 * if the stored {@link #version()} is still the one that it loaded.
 *
 * <p>A room is immutable. Two rooms are equal when they have equal rules and the same {@link #toString()}.
 *
 * <p>A room has no thread and never reads the system clock. Instead, the caller passes the current time to each method.
 * Time is counted in whole milliseconds. A time that is earlier than the room's last event counts as the time of that
 * event.
 *
 * <p>A <i>turn</i> is an unbroken series of actions by one seat. For example, the first three stones of Swap2 are one
 * turn.
 *
 * <p>Three rules apply to every method that changes a room:
 *
 * <ul>
 *   <li>If the call is later than the {@link #deadline()}, the method does not do what it was asked. It returns the
 *       room ended on time, as {@link #at} does.
 *   <li>If neither side can make a winning run any more, the game is drawn as {@link Outcome.Reason#DEAD_BOARD}.
 *   <li>If the game is already over, the method throws a {@link RefusedException} with {@link Refusal#GAME_OVER}. Only
 *       {@link #at} does not.
 * </ul>
 *
 * @since 2.0
 */
@SuppressWarnings("serial") // Java serialization writes the stored text instead of the fields.
public final class Room implements Serializable {
    /**
     * Instants are clamped to this many milliseconds before or after 1970, which is three million years, so that no sum
     * overflows.
     */
    static final long MAX_MILLIS = 100_000_000_000_000_000L;

    private final SeatedGame seated;
    final Clock clock;
    final Requests requests;
    private final long version;

    /** No winning run can start on a cell before this one. Remembering it saves a scan of the board after each move. */
    private final int firstPossibleRun;

    Room(SeatedGame seated, Clock clock, Requests requests, long version, int firstPossibleRun) {
        this.seated = seated;
        this.clock = seated.isOver() ? clock.withPaused(false) : clock;
        this.requests = seated.isOver() ? Requests.NONE : requests;
        this.version = version;
        this.firstPossibleRun = firstPossibleRun;
    }

    /**
     * {@return a new room at version 0, in which the clock of the seat to act is running} To wait for the players
     * first, {@link #pause} the room with the same time.
     *
     * @param game the game, which may already have moves
     * @param control how much time the seats have
     * @param now the current time
     */
    public static Room open(SeatedGame game, TimeControl control, Instant now) {
        Clock clock = Clock.start(requireNonNull(control, "control is null"), millis(now));
        return endedIfDead(requireNonNull(game, "game is null"), clock, Requests.NONE, 0, 0);
    }

    /**
     * {@return the room that {@link #toString()} wrote}
     *
     * @param text a room's text, of at most 2,097,152 characters
     * @throws IllegalArgumentException if the text is not a room's text, or {@link RuleSet#named} does not know the
     *     rules
     * @throws IllegalStateException if it cannot be decided whether a move is a foul, as in {@link #act}
     */
    @JsonCreator
    public static Room parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the room that {@link #toString()} wrote, which may use rules of your own}
     *
     * @param text a room's text, of at most 2,097,152 characters
     * @param rules finds a rule set by its name, as in {@link io.github.caro4j.Game#parse(String, Function)}
     * @throws IllegalArgumentException if the text is not a room's text, or the rules are unknown
     * @throws IllegalStateException if it cannot be decided whether a move is a foul, as in {@link #act}
     */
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

    /** {@return the number of calls that have changed the room since it was opened} */
    public long version() {
        return version;
    }

    /**
     * {@return the room after a seat has made an action} The action also ends a pause. An action that comes after the
     * {@link #deadline()} is not played and throws nothing: the result is the room ended on time.
     *
     * @param seat the seat that makes this call
     * @param action what the seat does
     * @param now the current time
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
            return next(next, time.afterAction(seat, next.seatToAct() != seat), requests.afterActionOf(seat));
        });
    }

    /**
     * {@return the room after a seat has resigned} A seat may also resign when it is not its turn.
     *
     * @param seat the seat that makes this call
     * @param now the current time
     * @throws RefusedException if the game is over
     */
    public Room resign(Seat seat, Instant now) {
        return change(
                seat, now, time -> ended(Outcome.win(seated.sideOf(seat.other()), Outcome.Reason.RESIGNATION), time));
    }

    /**
     * {@return whether the game is unfinished and at least one seat has not acted in it} Actions that were taken back
     * do not count. Actions from before the room was opened do count.
     *
     * @since 3.0
     */
    public boolean canAbort() {
        Set<Seat> actors = new HashSet<>();
        for (SeatedGame game = seated; game.canUndo() && actors.size() < 2; ) {
            game = game.undo();
            actors.add(game.seatToAct());
        }
        return !seated.isOver() && actors.size() < 2;
    }

    /**
     * {@return the room with its game called off as {@link Outcome.Reason#ABORTED}} The game then has no winner, and is
     * not a draw. To abort a game that nobody began in time, instead of letting it be lost on time, pass its
     * {@link #deadline()} as the time.
     *
     * @param now the current time
     * @throws RefusedException with {@link Refusal#TOO_LATE_TO_ABORT} if both seats have acted
     * @since 3.0
     */
    public Room abort(Instant now) {
        return change(now, time -> {
            if (!canAbort()) {
                throw new RefusedException(Refusal.TOO_LATE_TO_ABORT, "cannot abort the game: both seats have acted");
            }
            return ended(Outcome.draw(Outcome.Reason.ABORTED), time);
        });
    }

    /**
     * {@return the room with its clocks stopped; this room if it is already paused} No time passes until
     * {@link #resume} or the next {@link #act}. The pause is charged to nobody, and is not part of any action's time.
     * Requests, answers and added time do not end it.
     *
     * @param now the time at which the clocks stop. After an outage, pass the last time at which the server was
     *     running.
     * @throws RefusedException if the game is over
     * @since 3.0
     */
    public Room pause(Instant now) {
        return change(now, time -> isPaused() ? this : next(seated, time.withPaused(true), requests));
    }

    /**
     * {@return the room with the clock of the seat to act running again; this room if it is not paused}
     *
     * @param now the current time
     * @throws RefusedException if the game is over
     * @since 3.0
     */
    public Room resume(Instant now) {
        return change(now, time -> isPaused() ? next(seated, time.withPaused(false), requests) : this);
    }

    /**
     * {@return whether the clocks are stopped by {@link #pause}; false once the game is over}
     *
     * @since 3.0
     */
    public boolean isPaused() {
        return clock.paused();
    }

    /**
     * {@return the room ended on time if the deadline has passed, and otherwise this room} This method also accepts a
     * finished room, so a timer can call it at any moment.
     *
     * <p>The other seat wins only if it could still win with the moves that are left to it, assuming that nobody
     * passes. Otherwise the game is drawn. For example, with one empty cell the other seat has no move left. During the
     * opening the other seat always wins, because the colours are not settled yet.
     *
     * @param now the current time
     */
    public Room at(Instant now) {
        long deadline = clock.deadline(seated.seatToAct());
        if (millis(now) <= deadline || seated.isOver()) {
            return this;
        }
        Side other = seated.sideOf(seated.seatToAct().other());
        boolean wins = seated.isOpening()
                || WinningChances.canWaitingSideWin(seated.game().board());
        Outcome outcome = wins ? Outcome.win(other, Outcome.Reason.TIME) : Outcome.draw(Outcome.Reason.TIME);
        return ended(outcome, clock.at(deadline));
    }

    /**
     * {@return the room after a seat has offered a draw or asked for a take-back} A seat may also ask when it is not
     * its turn. A request for a take-back replaces an open one from the other seat. {@link Request} says how long each
     * kind stays open.
     *
     * @param seat the seat that asks
     * @param request the kind of request
     * @param now the current time
     * @throws RefusedException if {@link #refusal} gives a reason
     */
    public Room request(Seat seat, Request request, Instant now) {
        requireNonNull(request, "request is null");
        return change(seat, now, time -> {
            Refusal refusal = refusal(seat, request).orElse(null);
            if (refusal != null) {
                String why = refusal == Refusal.ALREADY_ASKED
                        ? " has already asked for " + request
                        : " has no turn to take back since the opening and the start of the room";
                throw new RefusedException(refusal, seat + why);
            }
            return crossesDrawOffer(seat, request)
                    ? ended(Outcome.draw(Outcome.Reason.AGREEMENT), time)
                    : next(seated, time, requests.with(request, seat).withAsked(seat, request));
        });
    }

    /**
     * {@return the reason why {@link #request} would refuse this request; empty if it would not} A user interface can
     * use this to disable a button. The possible reasons are:
     *
     * <ul>
     *   <li>{@link Refusal#GAME_OVER}.
     *   <li>{@link Refusal#ALREADY_ASKED}, if the seat's request is still open or may not be repeated yet.
     *   <li>{@link Refusal#NO_TAKE_BACK}, if the seat has no turn to take back. A turn of the opening cannot be taken
     *       back, and neither can a turn from before the room was opened.
     * </ul>
     *
     * @param seat the seat that would ask
     * @param request the kind of request
     * @since 3.0
     */
    public Optional<Refusal> refusal(Seat seat, Request request) {
        requireNonNull(seat, "seat is null");
        boolean repeated = requestBy(request).orElse(null) == seat || requests.hasAsked(seat, request);
        if (seated.isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        } else if (repeated && !crossesDrawOffer(seat, request)) {
            return Optional.of(Refusal.ALREADY_ASKED);
        }
        return request == Request.DRAW || canTakeBack(seat) ? Optional.empty() : Optional.of(Refusal.NO_TAKE_BACK);
    }

    private boolean crossesDrawOffer(Seat seat, Request request) {
        return request == Request.DRAW && requests.draw() == seat.other();
    }

    boolean canTakeBack(Seat seat) {
        int plies = seated.seatToAct() == seat ? 2 : 1;
        if (plies > clock.actions() || plies > seated.game().ply() - seated.openingPlies()) {
            return false;
        }
        SeatedGame back = plies == 2 ? seated.undo().undo() : seated.undo();
        // A stone that directly follows the seat's own choice of a colour or an offer is part of a turn of the opening.
        return !back.canUndo() || back.undo().seatToAct() != seat;
    }

    /**
     * {@return the room after a seat has agreed to the other seat's request} A take-back sets both clocks back to the
     * start of the asker's turn, and closes any offer of a draw.
     *
     * <p>Time that was given with {@link #addTime} is not taken back. It stays in the bank. If a seat got the time
     * after the start of a turn of its own that is now undone, the time also lengthens that seat's next turn.
     *
     * @param seat the seat that answers
     * @param request the kind of request
     * @param now the current time
     * @throws RefusedException if the other seat has no open request of this kind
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
                    rest.afterTakeBack());
        });
    }

    /**
     * {@return the room after a seat has turned down the other seat's request}
     *
     * @param seat the seat that answers
     * @param request the kind of request
     * @param now the current time
     * @throws RefusedException if the other seat has no open request of this kind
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
     * {@return the seat that has an open request of this kind, if there is one}
     *
     * @param request the kind of request
     */
    public Optional<Seat> requestBy(Request request) {
        return Optional.ofNullable(requests.by(requireNonNull(request, "request is null")));
    }

    /**
     * {@return the room after a seat has been given more time} The time is added to the seat's bank. If turns have a
     * limit and it is this seat's turn, the time is added to the turn too. If neither applies, the result is this room.
     *
     * @param seat the seat that gets the time
     * @param time from zero to ten years
     * @param now the current time
     * @throws IllegalArgumentException if the time is out of range, or the bank or the turn would be longer than a
     *     million years
     * @throws RefusedException if the game is over
     */
    public Room addTime(Seat seat, Duration time, Instant now) {
        long millis = TimeControl.millis("time to add", time, 0);
        return change(seat, now, before -> {
            Clock after = before.plus(seat, millis, seated.seatToAct());
            if (Math.max(after.banks().of(seat), after.turnLeft()) > MAX_MILLIS / 3) {
                throw new IllegalArgumentException("cannot add " + time + ": " + seat + " has a million years already");
            }
            return after.added().equals(before.added()) ? this : next(seated, after, requests);
        });
    }

    /**
     * {@return the time in a seat's bank; empty if the time control has no bank} The time does not run down while the
     * room is paused, after the deadline, or once the game is over.
     *
     * @param seat either seat
     * @param now the current time
     */
    public Optional<Duration> timeLeft(Seat seat, Instant now) {
        requireNonNull(seat, "seat is null");
        Seat running = seated.seatToAct();
        long millis = millis(now);
        Clock shown = seated.isOver() ? clock : clock.at(Math.min(millis, clock.deadline(running)));
        return timeControl().bank().map(any -> Duration.ofMillis(shown.left(seat, running)));
    }

    /**
     * {@return the last moment at which the seat to act is still in time} A timer must therefore call {@link #at} just
     * after this moment. The result is empty if time is not limited, while the room is paused, and once the game is
     * over.
     */
    public Optional<Instant> deadline() {
        long deadline = clock.deadline(seated.seatToAct());
        return seated.isOver() || deadline == Clock.NEVER
                ? Optional.empty()
                : Optional.of(Instant.ofEpochMilli(deadline));
    }

    /**
     * {@return how long each action took, oldest first} The list covers only the actions that were made in this room.
     * They are the last entries of {@link SeatedGame#actions()}.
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
        // A declared ending is no action. It is the only ending that undo removes without removing a ply.
        SeatedGame unfinished = seated.isOver() && seated.canUndo() ? seated.undo() : seated;
        SeatedGame after = unfinished.game().ply() == seated.game().ply() ? unfinished : seated;
        // The loop goes back from the present, because only the game knows which seat made each action.
        Clock.Times banks =
                clock.banks().minus(clock.added()).plus(seated.seatToAct().other(), -clock.carried());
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

    private Room change(Seat seat, Instant now, Function<Clock, Room> change) {
        requireNonNull(seat, "seat is null");
        return change(now, change);
    }

    /** Every change goes through this method, so none can skip the checks for a finished game and a passed deadline. */
    private Room change(Instant now, Function<Clock, Room> change) {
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

    private Room next(SeatedGame game, Clock time, Requests open) {
        // A take-back removes stones, which can make an earlier run possible again.
        int from = game.game().ply() < seated.game().ply() ? 0 : firstPossibleRun;
        return endedIfDead(game, time, open, version + 1, from);
    }

    private static Room endedIfDead(SeatedGame game, Clock clock, Requests requests, long version, int from) {
        Board board = game.game().board();
        int first = game.isOver() ? 0 : WinningChances.firstPossibleRun(board, from);
        SeatedGame judged = first < 0 ? game.end(Outcome.draw(Outcome.Reason.DEAD_BOARD)) : game;
        return new Room(judged, clock, requests, version, first);
    }

    private static long millis(Instant now) {
        long seconds = requireNonNull(now, "now is null").getEpochSecond();
        return Math.abs(seconds) < MAX_MILLIS / 1000 ? now.toEpochMilli() : Long.signum(seconds) * MAX_MILLIS;
    }

    @Override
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
     * {@return the whole room as one line of ASCII, which needs no escaping in JSON} {@link #parse} reads it in this
     * and every later release. The line is the text of the seated game, followed by the clocks and the requests. It
     * grows with each move and is often longer than 255 characters, so store it in a {@code TEXT} column.
     */
    @Override
    @JsonValue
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
