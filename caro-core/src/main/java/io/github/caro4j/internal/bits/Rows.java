package io.github.caro4j.internal.bits;

import static io.github.caro4j.internal.bits.Lines.REACH;

/**
 * One side's bitboard: an int for each row, with four spare rows above and below. A wall is set for both sides.
 *
 * <p>A board with {@link Tiles} is folded onto 16 by 16 cells, which are repeated in the upper half of each int and in
 * the spare rows. Such rows serve only as a filter, which sees too many stones.
 */
public final class Rows {
    static final int FOLD = 16;

    private static final int NINE_CELLS = (1 << (2 * REACH + 1)) - 1;

    // Where the centre of each of a cell's Lines lies. Nine cells can be shifted four either way and meet no others.
    private static final int DIAGONAL = 4;
    private static final int COLUMN = 17;
    private static final int ANTIDIAGONAL = 30;
    private static final int ROW = 43;

    private static final long CROSSINGS = 1L << DIAGONAL | 1L << COLUMN | 1L << ANTIDIAGONAL;
    private static final long CENTRES = CROSSINGS | 1L << ROW;

    private Rows() {}

    static int[] empty(Layout layout) {
        return new int[(layout.tiled ? FOLD : layout.height) + 2 * REACH];
    }

    /** The cell must be on a board without tiles. */
    public static boolean isEmpty(int[] own, int[] other, int x, int y) {
        return ((own[y + REACH] | other[y + REACH]) & 1 << x) == 0;
    }

    /** A copy with a stone added. */
    public static int[] with(Layout layout, int[] rows, int x, int y) {
        int[] copy = rows.clone();
        if (layout.tiled) {
            setFolded(copy, y, copy[(y & (FOLD - 1)) + REACH] | 1 << x);
        } else {
            copy[y + REACH] |= 1 << x;
        }
        return copy;
    }

    /** Where no spare row repeats this one, all three places are the same. */
    static void setFolded(int[] rows, int y, int cells) {
        int row = cells | Integer.rotateLeft(cells, FOLD);
        rows[(y + REACH) & (FOLD - 1)] = row;
        rows[(y & (FOLD - 1)) + REACH] = row;
        rows[((y - REACH) & (FOLD - 1)) + 2 * REACH] = row;
    }

    static int index(Layout layout, int y) {
        return (y & layout.foldMask) + REACH;
    }

    /** On a folded board, one with four more on each side. */
    private static int column(Layout layout, int x) {
        return ((x - REACH) & layout.foldMask) + REACH;
    }

    /** False only if a stone on the cell would be in no run that is long enough to win. */
    public static boolean mayWin(Layout layout, int[] rows, int x, int y) {
        int at = index(layout, y);
        int column = column(layout, x);
        int near = near(column);
        // With both ends read first, the compiler drops the bounds checks between them.
        long last = spread(rows[at + 4] & near, 4);
        long across = Lines.fives(
                spread(rows[at - 4] & near, -4),
                spread(rows[at - 3] & near, -3),
                spread(rows[at - 2] & near, -2),
                spread(rows[at - 1] & near, -1),
                spread(rows[at + 1] & near, 1),
                spread(rows[at + 2] & near, 2),
                spread(rows[at + 3] & near, 3),
                last);
        int row = rows[at] | 1 << column;
        int pairs = row & row >>> 1;
        return ((across >>> column & CROSSINGS) | (pairs & pairs >>> 2 & row >>> 4) | layout.shortRuns) != 0;
    }

    /** A bit for each {@link Direction} in which it may be in such a run. */
    public static int longLines(Layout layout, int[] rows, int x, int y) {
        long runs = Lines.runs(around(layout, rows, x, y) | CENTRES, 1, layout.table.shortest);
        return any(runs, ROW) | any(runs, COLUMN) << 1 | any(runs, DIAGONAL) << 2 | any(runs, ANTIDIAGONAL) << 3;
    }

    private static int any(long lines, int centre) {
        return Long.signum(lines >>> (centre - REACH) & NINE_CELLS);
    }

    /** False only if a stone on the empty cell is sure to be no foul. */
    public static boolean mayBeFoul(Layout layout, int[] own, int[] other, int x, int y) {
        long obstacles = layout.tiled ? 0 : around(layout, other, x, y);
        return Lines.mayBeFoul(around(layout, own, x, y) | CENTRES, obstacles, CENTRES, 1);
    }

    private static long around(Layout layout, int[] rows, int x, int y) {
        int at = index(layout, y);
        int column = column(layout, x);
        long lines = Long.rotateLeft(Integer.toUnsignedLong(rows[at] & near(column)), ROW)
                | placed(rows, at, column, 4)
                | placed(rows, at, column, -4)
                | placed(rows, at, column, -3)
                | placed(rows, at, column, -2)
                | placed(rows, at, column, -1)
                | placed(rows, at, column, 1)
                | placed(rows, at, column, 2)
                | placed(rows, at, column, 3);
        return Long.rotateRight(lines, column);
    }

    private static long placed(int[] rows, int at, int column, int down) {
        return Long.rotateLeft(spread(rows[at + down] & near(column), down) & CROSSINGS << column, down);
    }

    private static int near(int column) {
        return (int) ((long) NINE_CELLS << column >>> REACH);
    }

    /**
     * Copies nine cells of a row three times. The cells where the lines from the centre cross them land on the
     * {@link #CROSSINGS}, shifted by the centre's column.
     */
    private static long spread(int cells, int down) {
        return Integer.toUnsignedLong(cells) * (1L << (DIAGONAL - down) | 1L << COLUMN | 1L << (ANTIDIAGONAL + down));
    }
}
