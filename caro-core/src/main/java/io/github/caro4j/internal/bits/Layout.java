package io.github.caro4j.internal.bits;

/** A board's size and win table. */
public class Layout {
    public static final int MAX_SIDE = 128;

    public final WinTable table;
    public final int width;
    public final int height;

    /** Whether the board is too large for its {@link Rows}, and keeps its marks in {@link Tiles}. */
    final boolean tiled;

    /** Folds a coordinate onto the {@link Rows}. */
    final int foldMask;

    /** Not 0 if a run of less than five can win, which makes the quickest filters say yes to every move. */
    final int shortRuns;

    protected Layout(WinTable table, int width, int height) {
        this.table = table;
        this.width = width;
        this.height = height;
        tiled = Math.max(width, height) > Integer.SIZE;
        foldMask = tiled ? Rows.FOLD - 1 : -1;
        shortRuns = table.shortest < 5 ? 1 : 0;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
