package io.github.caro4j.internal.bits;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the legal cells near stones, a row at a time. A row is two words: columns 0 to 63, and 64 to 127. */
public final class Candidates {
    /** Says which empty cells may be played. */
    public interface Filter {
        boolean isLegal(int x, int y);
    }

    private final Layout layout;
    private final long[] stones;
    private final long[] walls;
    private final long[] found;

    Candidates(Layout layout) {
        this.layout = layout;
        stones = new long[2 * layout.height];
        walls = new long[stones.length];
        found = new long[stones.length];
    }

    /** Adds a mark or takes it back. */
    void flip(int cell, int mark) {
        (mark == Marks.WALL ? walls : stones)[2 * Marks.y(cell) + Marks.x(cell) / Long.SIZE] ^= 1L << cell;
    }

    /** Without a filter, every empty cell is legal. */
    int list(int radius, @Nullable Filter filter, int[] into) {
        markNearStones(Math.min(radius, Layout.MAX_SIDE));
        int count = keepLegal(filter);
        if (count == 0) {
            Arrays.fill(found, -1L);
            count = keepLegal(filter);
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

    private void markNearStones(int radius) {
        Arrays.fill(found, 0);
        for (int y = 0; y < layout.height; y++) {
            long low = stones[2 * y];
            long high = stones[2 * y + 1];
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

    private int keepLegal(@Nullable Filter filter) {
        int count = 0;
        for (int i = 0; i < found.length; i++) {
            int y = i / 2;
            int half = i % 2;
            found[i] &= onBoard(half) & ~(stones[i] | walls[i]);
            for (long rest = found[i]; filter != null && rest != 0; rest &= rest - 1) {
                if (!filter.isLegal(half * Long.SIZE + Long.numberOfTrailingZeros(rest), y)) {
                    found[i] ^= Long.lowestOneBit(rest);
                }
            }
            count += Long.bitCount(found[i]);
        }
        return count;
    }

    private long onBoard(int half) {
        int columns = layout.width - half * Long.SIZE;
        return columns <= 0 ? 0 : columns >= Long.SIZE ? -1L : (1L << columns) - 1;
    }
}
