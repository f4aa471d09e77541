package io.github.caro4j.internal.bits;

import static io.github.caro4j.internal.bits.Lines.REACH;

/**
 * One side's bitboard on an immutable board, and the filters that read it.
 *
 * <p>The bitboard is an array with an int for each row, in which bit x stands for column x. A wall is set in the
 * bitboards of both sides. Four rows of padding above and below the board let the filters read without bounds tests.
 *
 * <p>A board that is larger than 32x32 keeps its marks in {@link Tiles}, and its bitboards serve only the filters. They
 * are then <em>folded</em>: cell (x, y) sets the bit for (x % 16, y % 16), so the array stays short. The 16 columns are
 * repeated in the upper half of each int, and the rows are repeated in the padding, so that a line can cross the fold.
 * Folding can show stones that are really elsewhere, which causes only false positives.
 */
public final class Rows {
    /** The width and height of a folded bitboard. */
    static final int FOLD = 16;

    private static final int NINE_CELLS = (1 << (2 * REACH + 1)) - 1;

    // The filters pack the four lines through a cell into one long. These are the bits at which the lines have their
    // centres. They are 13 apart, so that a copy of nine cells can shift by four and still not overlap the next copy.
    private static final int DIAGONAL = 4;
    private static final int COLUMN = 17;
    private static final int ANTIDIAGONAL = 30;
    private static final int ROW = 43;

    /** The centres of the three lines that cross the rows. */
    private static final long CROSSINGS = 1L << DIAGONAL | 1L << COLUMN | 1L << ANTIDIAGONAL;

    private static final long CENTRES = CROSSINGS | 1L << ROW;

    private Rows() {}

    static int[] empty(Layout layout) {
        return new int[(layout.tiled ? FOLD : layout.height) + 2 * REACH];
    }

    /** The cell must be on the board, and the bitboards must not be folded. */
    public static boolean isEmpty(int[] own, int[] other, int x, int y) {
        return ((own[y + REACH] | other[y + REACH]) & 1 << x) == 0;
    }

    /** Returns row y of both sides as a word of {@link Tiles}. The bitboards must not be folded. */
    static long word(int[] rowsOfX, int[] rowsOfO, int y) {
        return (long) rowsOfO[y + REACH] << Integer.SIZE | Integer.toUnsignedLong(rowsOfX[y + REACH]);
    }

    /** Returns a copy of the bitboard with a stone added. */
    public static int[] with(Layout layout, int[] rows, int x, int y) {
        int[] copy = rows.clone();
        if (layout.tiled) {
            setFolded(copy, y, copy[(y & (FOLD - 1)) + REACH] | 1 << x);
        } else {
            copy[y + REACH] |= 1 << x;
        }
        return copy;
    }

    /**
     * Sets a row of a folded bitboard, and its repetition in the padding above or below. For a row that is not
     * repeated, the three indices are equal.
     */
    static void setFolded(int[] rows, int y, int cells) {
        int row = cells | Integer.rotateLeft(cells, FOLD);
        rows[(y + REACH) & (FOLD - 1)] = row;
        rows[(y & (FOLD - 1)) + REACH] = row;
        rows[((y - REACH) & (FOLD - 1)) + 2 * REACH] = row;
    }

    /** Returns the array index of row y. */
    private static int index(Layout layout, int y) {
        return (y & layout.foldMask) + REACH;
    }

    /** Returns the bit for column x. On a folded board it is chosen so that four neighbours fit on each side. */
    private static int column(Layout layout, int x) {
        return ((x - REACH) & layout.foldMask) + REACH;
    }

    /** Returns whether a stone on the cell may win. Every winning move gives true, and so do some other moves. */
    public static boolean mayWin(Layout layout, int[] rows, int x, int y) {
        int at = index(layout, y);
        int column = column(layout, x);
        int near = near(column);
        // The last and the first row are read before the others, so that the JIT compiler drops the bounds checks
        // for the rows between them.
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

    /** Returns the set of {@link Direction}s in which a stone on the cell may be in a run long enough to win. */
    public static int longRunDirections(Layout layout, int[] rows, int x, int y) {
        long runs = Lines.runs(linesThrough(layout, rows, x, y) | CENTRES, 1, layout.table.shortest);
        return any(runs, ROW) | any(runs, COLUMN) << 1 | any(runs, DIAGONAL) << 2 | any(runs, ANTIDIAGONAL) << 3;
    }

    /** Returns 1 if any bit is set in the line with this centre, and 0 otherwise. */
    private static int any(long lines, int centre) {
        return Long.signum(lines >>> (centre - REACH) & NINE_CELLS);
    }

    /** Returns whether a stone on the empty cell may be a foul. Every foul gives true, and so do some legal moves. */
    public static boolean mayBeFoul(Layout layout, int[] own, int[] other, int x, int y) {
        // An obstacle on a folded board may really be elsewhere, and trusting it could hide a foul.
        long obstacles = layout.tiled ? 0 : linesThrough(layout, other, x, y);
        return Lines.mayBeFoul(linesThrough(layout, own, x, y) | CENTRES, obstacles, CENTRES, 1);
    }

    /** Packs the four lines through the cell for {@link Lines}, with neighbouring cells on neighbouring bits. */
    private static long linesThrough(Layout layout, int[] rows, int x, int y) {
        int at = index(layout, y);
        int column = column(layout, x);
        long lines = Long.rotateLeft(Integer.toUnsignedLong(rows[at] & near(column)), ROW)
                | crossings(rows, at, column, 4)
                | crossings(rows, at, column, -4)
                | crossings(rows, at, column, -3)
                | crossings(rows, at, column, -2)
                | crossings(rows, at, column, -1)
                | crossings(rows, at, column, 1)
                | crossings(rows, at, column, 2)
                | crossings(rows, at, column, 3);
        return Long.rotateRight(lines, column);
    }

    /**
     * Reads the three cells of row {@code y + down} that lie on the lines through (x, y), and puts each into its line.
     */
    private static long crossings(int[] rows, int at, int column, int down) {
        return Long.rotateLeft(spread(rows[at + down] & near(column), down) & CROSSINGS << column, down);
    }

    /** Returns a mask of the nine columns around this one. */
    private static int near(int column) {
        return (int) ((long) NINE_CELLS << column >>> REACH);
    }

    /**
     * Makes three shifted copies of nine cells with a single multiplication. For a centre on (x, y), the cells come
     * from row {@code y + down}. Three of them lie on lines through the centre: columns {@code x + down}, {@code x} and
     * {@code x - down}. The shifts put those three cells on the bits {@code CROSSINGS << column}.
     */
    private static long spread(int cells, int down) {
        return Integer.toUnsignedLong(cells) * (1L << (DIAGONAL - down) | 1L << COLUMN | 1L << (ANTIDIAGONAL + down));
    }
}
