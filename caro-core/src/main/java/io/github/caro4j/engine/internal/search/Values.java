package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Defines the scale of search values. Evaluations lie around zero. A forced win lies near {@link #WIN}, and is worth
 * one less for each ply that it takes. A forced loss is the negative of that.
 */
public final class Values {
    public static final int WIN = 30_000;
    static final int INFINITE = WIN + 1;
    private static final int SLOWEST_WIN = WIN - 4 * PatternBoard.MAX_PLY;

    private Values() {}

    static int winIn(int plies) {
        return WIN - plies;
    }

    static boolean isWin(int value) {
        return value >= SLOWEST_WIN;
    }

    static boolean isLoss(int value) {
        return value <= -SLOWEST_WIN;
    }

    /** Returns whether the value is a forced win or a forced loss. */
    public static boolean isDecided(int value) {
        return Math.abs(value) >= SLOWEST_WIN;
    }

    /**
     * Converts a value to the view of a position this many plies deeper in the tree. For example, a win in 7 plies from
     * the root is a win in 4 plies from a position at ply 3. A negative number converts back. A value that is not a
     * forced result stays the same.
     */
    static int shifted(int value, int plies) {
        return isWin(value) ? value + plies : isLoss(value) ? value - plies : value;
    }
}
