package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/** The scale of search values: estimates near zero, and beyond them wins that are worth more the sooner they come. */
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

    public static boolean isDecided(int value) {
        return Math.abs(value) >= SLOWEST_WIN;
    }

    /** The value as seen so many plies further down the tree. */
    static int shifted(int value, int plies) {
        return isWin(value) ? value + plies : isLoss(value) ? value - plies : value;
    }
}
