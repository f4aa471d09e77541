package io.github.caro4j.internal.bits;

/** Finds the cells that are near a stone, 64 cells at a time. */
public final class Candidates {
    /** The stones of both sides. The board keeps this set up to date. */
    public final CellSet stones;

    private final int width;

    /** A sideways shift carries cells from the end of one row to the start of the next. This mask stops them. */
    private final CellSet firstColumn;

    public Candidates(Layout layout) {
        width = layout.width;
        stones = new CellSet(layout);
        firstColumn = new CellSet(layout);
        for (int index = 0; index < firstColumn.words.length * Long.SIZE; index += width) {
            firstColumn.flip(index);
        }
    }

    /**
     * Fills {@code result} with the cells that are at most {@code radius} king's moves from a stone, and returns it.
     * The result can include indices past the last row, so intersect it with a set of real cells before use.
     */
    public CellSet near(int radius, CellSet result) {
        long[] near = result.clear().words;
        int reach = radius * (width + 1) / Long.SIZE + 1;
        result.firstWord = Math.max(stones.firstWord - reach, 0);
        result.endWord = Math.min(stones.endWord + reach, near.length);
        // First the stones are spread up and down their columns.
        for (int i = result.firstWord; i < result.endWord; i++) {
            long word = 0;
            for (int rows = -radius; rows <= radius; rows++) {
                word |= stones.bitsFrom(i * Long.SIZE + rows * width);
            }
            near[i] = word;
        }
        // Then the result is spread left and right, one column in each round.
        long[] edge = firstColumn.words;
        for (int round = 0; round < radius; round++) {
            long previous = 0;
            for (int i = result.firstWord; i < result.endWord; i++) {
                long word = near[i];
                long next = i + 1 < near.length ? near[i + 1] & ~edge[i + 1] : 0;
                near[i] |= ((word << 1 | previous >>> 63) & ~edge[i]) | (word & ~edge[i]) >>> 1 | next << 63;
                previous = word;
            }
        }
        return result;
    }
}
