package io.github.caro4j.internal.bits;

import org.jspecify.annotations.Nullable;

/** The size and the win table of a board, with the constants that the bit-level code derives from them. */
public class Layout {
    public static final int MAX_SIDE = 128;

    public final WinTable table;
    public final int width;
    public final int height;

    /**
     * This is 1 if a run of fewer than five stones can win, and 0 otherwise. The quickest filters look only for five in
     * a row, so their result is ORed with this value to let every move through under such a rule.
     */
    public final int shortRuns;

    /** Whether the board is too large for {@link Rows}, so that an immutable board keeps its marks in {@link Tiles}. */
    final boolean tiled;

    /** ANDing a coordinate with this mask gives its place in the {@link Rows}, which are folded on a tiled board. */
    final int foldMask;

    /** This is 2^24 / width, rounded up. Multiplying by it is much faster than dividing by the width. */
    private final int inverseWidth;

    /**
     * The table that {@link SymmetricHash} uses for this size. It is null until a canonical hash is first asked for.
     */
    volatile long @Nullable [] symmetricKeys;

    protected Layout(WinTable table, int width, int height) {
        this.table = table;
        this.width = width;
        this.height = height;
        tiled = Math.max(width, height) > Integer.SIZE;
        foldMask = tiled ? Rows.FOLD - 1 : -1;
        inverseWidth = ((1 << 24) + width - 1) / width;
        shortRuns = table.shortest < 5 ? 1 : 0;
    }

    /** Returns the index that the cell would have on the widest board. It takes only a shift to compute or to split. */
    public static int wideIndex(int x, int y) {
        return y * MAX_SIDE | x;
    }

    /** Returns {@code index / width}. The result is exact for indices below 2^17, which covers every board. */
    public int row(int index) {
        return (int) (((long) index * inverseWidth) >>> 24);
    }

    /** Returns {@code index % width}, for the same indices as {@link #row}. */
    public int column(int index) {
        return index - row(index) * width;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
