package io.github.caro4j;

import java.util.Arrays;

/** Finds the legal cells near stones, a row at a time. A row is two words: columns 0 to 63, and 64 to 127. */
final class Candidates {
    private final Layout layout;
    private final long[] found;

    Candidates(Layout layout) {
        this.layout = layout;
        this.found = new long[2 * layout.height];
    }

    int list(Grid grid, int radius, int[] into) {
        if (grid.winningSide() != null) {
            return 0;
        }
        markNearStones(grid, Math.min(radius, Layout.MAX_SIDE));
        int count = keepLegal(grid);
        if (count == 0) {
            Arrays.fill(found, -1L);
            count = keepLegal(grid);
        }
        if (count > into.length) {
            throw new IllegalArgumentException(
                    "an array of length " + into.length + " is too short for " + count + " candidates");
        }
        int next = 0;
        for (int i = 0; i < found.length; i++) {
            for (long rest = found[i]; rest != 0; rest &= rest - 1) {
                into[next++] = i / 2 * layout.width + i % 2 * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }

    private void markNearStones(Grid grid, int radius) {
        Arrays.fill(found, 0);
        for (int y = 0; y < layout.height; y++) {
            long low = half(grid.xs, y, 0) | half(grid.os, y, 0);
            long high = half(grid.xs, y, 1) | half(grid.os, y, 1);
            if ((low | high) == 0) {
                continue;
            }
            for (int step = 0; step < radius; step++) {
                long carry = low >>> 63;
                low |= low << 1 | low >>> 1 | high << 63;
                high |= high << 1 | high >>> 1 | carry;
            }
            for (int near = Math.max(0, y - radius); near <= Math.min(layout.height - 1, y + radius); near++) {
                found[2 * near] |= low;
                found[2 * near + 1] |= high;
            }
        }
    }

    private int keepLegal(Grid grid) {
        for (int i = 0; i < found.length; i++) {
            int y = i / 2;
            int half = i % 2;
            found[i] &=
                    onBoard(half) & ~(half(grid.xs, y, half) | half(grid.os, y, half) | half(layout.walls, y, half));
            for (long rest = layout.restricted ? found[i] : 0; rest != 0; rest &= rest - 1) {
                if (!grid.isLegal(half * Long.SIZE + Long.numberOfTrailingZeros(rest), y)) {
                    found[i] ^= Long.lowestOneBit(rest);
                }
            }
        }
        return Layout.count(found);
    }

    private long half(long[] bitboard, int y, int half) {
        long onBoard = onBoard(half);
        int bit = layout.bit(half * Long.SIZE, y);
        return onBoard == 0 ? 0 : (bitboard[bit >>> 6] >>> bit) & onBoard;
    }

    private long onBoard(int half) {
        int columns = layout.width - half * Long.SIZE;
        return columns <= 0 ? 0 : columns >= Long.SIZE ? -1L : (1L << columns) - 1;
    }
}
