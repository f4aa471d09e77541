package io.github.caro4j.room;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.opening.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Both seats' clocks as a value that is stepped with a time from outside. All is in milliseconds, and instants count
 * from 1970. The caller says whose clock runs.
 *
 * @param banks as they stood at {@code since}, and with any time added since
 * @param turnLeft the same for the running turn, if turns have a limit
 * @param since the last action or take-back, or the opening of the room
 * @param now the last event of any kind
 * @param added what the banks have been given since the last action
 * @param spent the actions since the room opened, newest first
 */
record Clock(
        TimeControl control,
        Times banks,
        long turnLeft,
        long since,
        long now,
        Times added,
        @Nullable Spent spent) {
    static final long NEVER = Long.MAX_VALUE;

    /** A time for each seat. */
    record Times(long first, long second) {
        static final Times ZERO = new Times(0, 0);

        long of(Seat seat) {
            return seat == Seat.FIRST ? first : second;
        }

        Times plus(Seat seat, long millis) {
            return seat == Seat.FIRST ? new Times(first + millis, second) : new Times(first, second + millis);
        }

        Times minus(Times other) {
            return new Times(Math.max(0, first - other.first), Math.max(0, second - other.second));
        }
    }

    /** How long an action took, and what the banks were given meanwhile. That is enough to wind the clocks back. */
    record Spent(
            long millis, Times added, int count, @Nullable Spent before) {
        static Spent after(@Nullable Spent before, long millis, Times added) {
            return new Spent(millis, added, before == null ? 1 : before.count + 1, before);
        }
    }

    static Clock start(TimeControl control, long now) {
        return new Clock(control, new Times(control.bank, control.bank), control.turnLimit, now, now, Times.ZERO, null);
    }

    int actions() {
        return spent == null ? 0 : spent.count;
    }

    /** Oldest first. */
    Spent[] history() {
        Spent[] all = new Spent[actions()];
        for (Spent link = spent; link != null; link = link.before) {
            all[link.count - 1] = link;
        }
        return all;
    }

    long deadline(Seat running) {
        return Math.min(
                control.bank == 0 ? NEVER : since + banks.of(running),
                control.turnLimit == 0 ? NEVER : since + turnLeft);
    }

    /** Time never runs backwards. */
    Clock at(long time) {
        return time <= now ? this : new Clock(control, banks, turnLeft, since, time, added, spent);
    }

    long left(Seat seat, Seat running) {
        return banks.of(seat) - (seat == running ? now - since : 0);
    }

    Clock afterAction(Seat actor, boolean endsTurn) {
        long took = now - since;
        Times left = control.bank == 0 ? banks : banks.plus(actor, (endsTurn ? control.increment : 0) - took);
        long ofTurn = endsTurn || control.turnLimit == 0 ? control.turnLimit : turnLeft - took;
        return new Clock(control, left, ofTurn, now, now, Times.ZERO, Spent.after(spent, took, added));
    }

    Clock plus(Seat seat, long millis, Seat running) {
        long toBank = control.bank == 0 ? 0 : millis;
        long toTurn = control.turnLimit == 0 || seat != running ? 0 : millis;
        return new Clock(
                control, banks.plus(seat, toBank), turnLeft + toTurn, since, now, added.plus(seat, toBank), spent);
    }

    /**
     * Both clocks as they stood when the last turn began, which was a single action of this seat. That turn starts
     * again now.
     */
    Clock beforeTurnOf(Seat actor) {
        Spent last = requireNonNull(spent);
        Times before = control.bank == 0
                ? banks
                : banks.plus(actor, last.millis - control.increment)
                        .minus(added)
                        .minus(last.added);
        return new Clock(control, before, control.turnLimit, now, now, Times.ZERO, last.before);
    }
}
