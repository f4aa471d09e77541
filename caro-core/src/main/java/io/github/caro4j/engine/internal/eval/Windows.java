package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Numbers what an empty cell can see in one line: four cells each way, two bits each. Mirror images share a number, and
 * so do lines that differ only beyond a wall.
 */
public final class Windows {
    /** What one way can hold: up to four cells before a wall, each in one of three states. */
    private static final int HALVES = 1 + 3 + 9 + 27 + 81;

    public static final int COUNT = HALVES * (HALVES + 1) / 2;

    // The numbers of the halves, by their cells as they lie in the line.
    private static final byte[] BEFORE = new byte[256];
    private static final byte[] AFTER = new byte[256];

    /** By number: a half's cells, the nearest in the lowest bits. */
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

    private static int number(int half, int other) {
        int larger = Math.max(half, other);
        return ((larger * (larger + 1)) >>> 1) + half + other - larger;
    }

    /** Of the nine cells in the lowest bits. It is 0, as for an empty line, unless the middle one is empty. */
    static int of(long nineCells) {
        int cells = (int) nineCells;
        return (cells & 0x300) != 0 ? 0 : number(BEFORE[cells & 0xFF], AFTER[cells >>> 10 & 0xFF]);
    }

    public static int of(PatternBoard board, int cell, int direction) {
        return of(board.lineAround(cell, direction) >>> 8);
    }

    /** By window: the same with the colours exchanged. */
    public static char[] swapped() {
        int[] halves = new int[HALVES];
        for (int half = 0; half < HALVES; half++) {
            halves[half] = AFTER[(CELLS[half] & 0x55) << 1 | (CELLS[half] & 0xAA) >>> 1];
        }
        char[] swapped = new char[COUNT];
        for (int half = 0, window = 0; half < HALVES; half++) {
            for (int other = 0; other <= half; other++) {
                swapped[window++] = (char) number(halves[half], halves[other]);
            }
        }
        return swapped;
    }

    /** By window: its eight cells as they lie in a line. */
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
