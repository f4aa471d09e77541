package io.github.caro4j.room;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.opening.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The clocks of both seats, as an immutable value. It does not know whose turn it is, so the caller passes the seat
 * whose clock is running. All durations are in milliseconds, and all instants are milliseconds since 1970.
 *
 * <p>The running seat's time is not subtracted until it acts. Until then, the time that it has used is {@code now -
 * since}. A pause moves both of these instants forward together, so that their difference stays the same.
 *
 * @param control the time control
 * @param banks each seat's bank at the instant {@code since}, plus any time that was added later
 * @param turnLeft the same for the limit of the running turn; 0 if turns have no limit
 * @param since when the clock started for the next action, not counting pauses
 * @param now when the last event of any kind happened
 * @param added the time that each seat was given since the last action
 * @param carried the time that the waiting seat was given during a turn that was taken back. It is already in that
 *     seat's bank, and it will lengthen that seat's next turn.
 * @param paused whether the clocks are stopped
 * @param spent the actions that were made in the room, newest first
 */
record Clock(
        TimeControl control,
        Times banks,
        long turnLeft,
        long since,
        long now,
        Times added,
        long carried,
        boolean paused,
        @Nullable Spent spent) {
    static final long NEVER = Long.MAX_VALUE;

    /** A duration for each seat. Neither duration is ever negative. */
    record Times(long first, long second) {
        static final Times ZERO = new Times(0, 0);

        long of(Seat seat) {
            return seat == Seat.FIRST ? first : second;
        }

        Times plus(Seat seat, long millis) {
            long sum = Math.max(0, of(seat) + millis);
            return seat == Seat.FIRST ? new Times(sum, second) : new Times(first, sum);
        }

        Times minus(Times other) {
            return plus(Seat.FIRST, -other.first).plus(Seat.SECOND, -other.second);
        }
    }

    /**
     * An entry in a linked list of actions, which holds what a take-back needs to set the clocks back. Do not compare
     * or hash it, because a record does that by recursion and the list can be long.
     *
     * @param millis how long the action took
     * @param added the time that each seat was given while the action was due
     * @param count the length of the list, including this entry
     * @param before the previous action
     */
    record Spent(
            long millis, Times added, int count, @Nullable Spent before) {
        static Spent after(@Nullable Spent before, long millis, Times added) {
            return new Spent(millis, added, before == null ? 1 : before.count + 1, before);
        }
    }

    static Clock start(TimeControl control, long now) {
        Times banks = new Times(control.bank, control.bank);
        return new Clock(control, banks, control.turnLimit, now, now, Times.ZERO, 0, false, null);
    }

    int actions() {
        return spent == null ? 0 : spent.count;
    }

    /** Returns the actions that were made in the room, oldest first. */
    Spent[] history() {
        Spent[] all = new Spent[actions()];
        for (Spent link = spent; link != null; link = link.before) {
            all[link.count - 1] = link;
        }
        return all;
    }

    long deadline(Seat running) {
        long ofBank = control.bank == 0 ? NEVER : since + banks.of(running);
        return paused ? NEVER : Math.min(ofBank, control.turnLimit == 0 ? NEVER : since + turnLeft);
    }

    /**
     * Returns the clocks at a later time. An earlier time is ignored, because servers' clocks can disagree a little.
     */
    Clock at(long time) {
        long start = paused ? since + time - now : since;
        return time <= now ? this : new Clock(control, banks, turnLeft, start, time, added, carried, paused, spent);
    }

    Clock withPaused(boolean stopped) {
        return new Clock(control, banks, turnLeft, since, now, added, carried, stopped, spent);
    }

    long left(Seat seat, Seat running) {
        return banks.of(seat) - (seat == running ? now - since : 0);
    }

    /** Charges the actor for its action, and starts the clock for the next action even if it was paused. */
    Clock afterAction(Seat actor, boolean endsTurn) {
        long took = now - since;
        Times left = control.bank == 0 ? banks : banks.plus(actor, (endsTurn ? control.increment : 0) - took);
        long turn = endsTurn || control.turnLimit == 0 ? newTurn(carried) : turnLeft - took;
        Times given = Times.ZERO.plus(actor.other(), carried);
        return new Clock(control, left, turn, now, now, given, 0, false, Spent.after(spent, took, added));
    }

    private long newTurn(long extra) {
        return control.turnLimit == 0 ? 0 : control.turnLimit + extra;
    }

    /** Adds time to the seat's bank, and to the running turn if that turn is the seat's own. */
    Clock plus(Seat seat, long millis, Seat running) {
        long toBank = control.bank == 0 ? 0 : millis;
        long toTurn = control.turnLimit == 0 || seat != running ? 0 : millis;
        Times given = added.plus(seat, Math.max(toBank, toTurn));
        return new Clock(
                control, banks.plus(seat, toBank), turnLeft + toTurn, since, now, given, carried, paused, spent);
    }

    /**
     * Takes back the last turn, which must be a single action by this seat, and starts that turn again now. The seat
     * gets back the time that it used and loses the increment. Both seats keep the time that they were given.
     */
    Clock beforeTurnOf(Seat actor) {
        Spent last = requireNonNull(spent);
        Times left = control.bank == 0 ? banks : banks.plus(actor, last.millis - control.increment);
        Times given = last.added.plus(actor, added.of(actor) + carried);
        long turn = newTurn(given.of(actor));
        return new Clock(control, left, turn, now, now, given, added.of(actor.other()), paused, last.before);
    }
}
