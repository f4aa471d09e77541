package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Gives a number to each window, which is the index of the window's embedding in a {@link Network}. A window is what an
 * empty cell sees in one direction: the four cells before it and the four cells after it. Each group of four is called
 * a half. A cell takes two bits, for empty, X, O or a wall, and the edge counts as a wall.
 *
 * <p>A window and its mirror image share a number. Windows that differ only behind a wall share a number too.
 */
public final class Windows {
    /** The number of different halves. A half has 0 to 4 cells before a wall, and each of them is empty, X or O. */
    private static final int HALVES = 1 + 3 + 9 + 27 + 81;

    public static final int COUNT = HALVES * (HALVES + 1) / 2;

    // These tables give the number of a half from its eight bits, for the half before the middle cell and for the half
    // after it.
    private static final byte[] BEFORE = new byte[256];
    private static final byte[] AFTER = new byte[256];

    /** The cells of each half, indexed by its number. The cell nearest to the middle is in the lowest bits. */
    private static final int[] CELLS = new int[HALVES];

    static {
        int count = 0;
        for (int cells = 0; cells < 256; cells++) {
            int wall = Integer.numberOfTrailingZeros((cells & (cells >>> 1) & 0x55) | 0x100);
            int upToTheWall = cells & ((4 << wall) - 1);
            if (upToTheWall == cells) {
                CELLS[count] = cells;
                AFTER[cells] = (byte) count++;
            }
            AFTER[cells] = AFTER[upToTheWall];
            BEFORE[reversed(cells)] = AFTER[cells];
        }
    }

    private Windows() {}

    private static int reversed(int half) {
        return (half & 3) << 6 | (half & 12) << 2 | (half >>> 2 & 12) | half >>> 6;
    }

    /** Numbers an unordered pair of halves, as an index into a triangular table. */
    private static int number(int half, int other) {
        int larger = Math.max(half, other);
        return ((larger * (larger + 1)) >>> 1) + half + other - larger;
    }

    /**
     * Returns the window of the nine cells in the lowest 18 bits. If the middle cell is not empty, the result is window
     * 0. That window has no stones, so its embedding adds nothing.
     */
    static int of(long nineCells) {
        int cells = (int) nineCells;
        return (cells & 0x300) != 0 ? 0 : number(BEFORE[cells & 0xFF], AFTER[cells >>> 10 & 0xFF]);
    }

    public static int of(PatternBoard board, int cell, int direction) {
        return of(board.lineAround(cell, direction) >>> 8);
    }

    /** Returns a table that maps each window to the same window with X and O exchanged. */
    public static char[] swapped() {
        char[] cells = cells();
        char[] swapped = new char[COUNT];
        for (int window = 0; window < COUNT; window++) {
            int exchanged = (cells[window] & 0x5555) << 1 | (cells[window] & 0xAAAA) >>> 1;
            swapped[window] = (char) number(BEFORE[exchanged & 0xFF], AFTER[exchanged >>> 8]);
        }
        return swapped;
    }

    /** Returns a table that maps each window to its eight cells, in their order along the line. */
    public static char[] cells() {
        char[] cells = new char[COUNT];
        for (int half = 0, window = 0; half < HALVES; half++) {
            for (int other = 0; other <= half; other++) {
                cells[window++] = (char) (reversed(CELLS[half]) | CELLS[other] << 8);
            }
        }
        return cells;
    }
}
