package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;
import java.util.Arrays;

/**
 * Numbers what an empty cell can see in one line: four cells each way, two bits each. Mirror images share a number, and so
 * do lines that differ only beyond a wall. A line with no stone is number 0.
 */
public final class Windows {
    public static final int COUNT;

    private static final char[] NUMBERS = new char[1 << 16];
    private static final char[] CELLS;

    static {
        // Each half's outermost cell is in its lowest bits.
        int[] walled = new int[256];
        int[] reversed = new int[256];
        for (int half = 0; half < 256; half++) {
            walled[half] = half;
            for (int shift = 0; shift < 8; shift += 2) {
                walled[half] |= ((half >>> shift) & 3) == PatternBoard.WALL ? (1 << shift) - 1 : 0;
                reversed[half] |= ((half >>> shift) & 3) << (6 - shift);
            }
        }
        char[] cells = new char[1 << 13];
        int count = 1;
        int[] firstRows = new int[256];
        // Most rows differ from an earlier one only beyond a wall. Copying them matters, since this runs before a first
        // search.
        for (int row = 0; row < 256; row++) {
            int right = walled[reversed[row]];
            if (firstRows[right] > 0) {
                System.arraycopy(NUMBERS, firstRows[right] << 8, NUMBERS, row << 8, 256);
                continue;
            }
            firstRows[right] = row;
            for (int column = 0; column < 256; column++) {
                int left = walled[column];
                int plain = left < right ? left | reversed[right] << 8 : right | reversed[left] << 8;
                if (((plain ^ plain >>> 1) & 0x5555) != 0 && NUMBERS[plain] == 0) {
                    cells[count] = (char) plain;
                    NUMBERS[plain] = (char) count++;
                }
                NUMBERS[row << 8 | column] = NUMBERS[plain];
            }
        }
        COUNT = count;
        CELLS = Arrays.copyOf(cells, count);
    }

    private Windows() {}

    /** Of the nine cells in the lowest bits. It is 0 unless the middle one is empty. */
    static int of(long nineCells) {
        return (nineCells & 0x300) != 0 ? 0 : NUMBERS[(int) ((nineCells & 0xFF) | ((nineCells >>> 2) & 0xFF00))];
    }

    public static int of(PatternBoard board, int cell, int direction) {
        return of(board.lineAround(cell, direction) >>> 8);
    }

    /** With the colours exchanged. */
    public static int swapped(int window) {
        int cells = CELLS[window];
        return NUMBERS[(cells & 0x5555) << 1 | (cells & 0xAAAA) >>> 1];
    }

    /** The side's shape there, and the other side's in the high four bits. */
    public static int shapes(Patterns patterns, int side, int window) {
        int both = patterns.shapesAmid(CELLS[window]);
        return side == 0 ? both : (both >>> 4) | (both & 15) << 4;
    }
}
