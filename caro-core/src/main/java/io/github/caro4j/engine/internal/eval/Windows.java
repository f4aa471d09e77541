package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;

/**
 * Gives a number to each window, which is the index of the window's embedding in a {@link Network}. A window is nine
 * cells in a line: a middle cell that is empty or holds a stone, and the two {@link Halves} around it. A window and its
 * mirror image share a number.
 */
public final class Windows {
    private static final Halves HALVES = new Halves(4);

    // The JIT compiler knows the length of an array in a constant, and so it can leave out the checks of the index.
    private static final char[] BEFORE = HALVES.before;
    private static final char[] AFTER = HALVES.after;

    /** The cells of each pair of halves, two bits each, around an empty middle cell. */
    private static final int[] AROUND = HALVES.pairs(/* shift= */ 10);

    /** The number of windows that have the same mark in the middle. */
    private static final int PAIRS = AROUND.length;

    public static final int COUNT = 3 * PAIRS;

    /** The number of different results of {@link #shapes}. */
    public static final int SHAPES = 3 * 256;

    private Windows() {}

    /** Returns the window of the nine cells in the lowest 18 bits. The middle cell must not be a wall. */
    public static int of(int cells) {
        int half = BEFORE[cells & 0xFF];
        int other = AFTER[cells >>> 10 & 0xFF];
        // The unordered pair of halves is an index into a triangular table.
        int larger = Math.max(half, other);
        return (cells >>> 8 & 3) * PAIRS + ((larger * (larger - 1)) >>> 1) + half + other;
    }

    public static int of(PatternBoard board, int cell, int direction) {
        return of((int) (board.lineAround(cell, direction) >>> 8));
    }

    /** Returns how many cells the middle one of the nine cells sees before it, without a wall. */
    static int seenBefore(int cells) {
        return HALVES.lengths[BEFORE[cells & 0xFF]];
    }

    static int seenAfter(int cells) {
        return HALVES.lengths[AFTER[cells >>> 10 & 0xFF]];
    }

    private static int cells(int window) {
        return AROUND[window % PAIRS] | (window / PAIRS) << 8;
    }

    /** Returns the window as the side sees it. Each side sees its own stones as X. */
    public static int seenBy(int side, int window) {
        return side == 0 ? window : of(Halves.swapBits(cells(window)));
    }

    /** Returns whether any of the window's cells holds a stone. Only a stone has two different bits. */
    public static boolean hasStone(int window) {
        return cells(window) != Halves.swapBits(cells(window));
    }

    /**
     * Returns what the win rule makes of a window, as the side sees it. The result combines the mark in the middle with
     * the shape that a stone of each side would have there.
     */
    public static int shapes(Patterns patterns, int side, int window) {
        int cells = cells(window);
        int both = patterns.shapesAmid((cells & 0xFF) | cells >>> 10 << 8);
        return side == 0 ? (cells & 0x300) | both : Halves.swapBits(cells & 0x300) | (both & 15) << 4 | both >>> 4;
    }
}
