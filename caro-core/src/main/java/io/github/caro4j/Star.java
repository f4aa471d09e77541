package io.github.caro4j;

/**
 * The four lines through a cell, four cells each way, gathered from a bitboard into one {@code long} without a branch
 * that depends on the stones. Each line is nine adjacent bits with a gap after them, so one set of shifts and ANDs looks
 * for a run in all four at once.
 *
 * <p>The centre is always set. Near an edge, cells from the far side of the board can wrap in: a star may show too many
 * stones but never too few, so it can only rule a run out.
 */
final class Star {
    static final int REACH = 4;

    private static final int COLUMN = 12;
    private static final int DIAGONAL = 28;
    private static final int ANTIDIAGONAL = 48;
    private static final long LINE = (1 << (2 * REACH + 1)) - 1;
    private static final long FIRST_CELLS = 1 | 1L << COLUMN | 1L << DIAGONAL | 1L << ANTIDIAGONAL;
    private static final long CENTRE = FIRST_CELLS << REACH;

    private Star() {}

    static long around(Layout layout, long[] stones, int x, int y) {
        int rowShift = layout.rowShift;
        int left = (y << rowShift) + x - REACH;
        if (rowShift == 4) {
            return inNarrowRows(stones, left);
        }
        boolean straddlesWords = rowShift == 7 && Math.abs(x - Long.SIZE) <= REACH;
        return straddlesWords ? FIRST_CELLS * LINE : rowByRow(stones, left, 1 << rowShift);
    }

    static long line(long star, Direction direction) {
        int start = switch (direction) {
            case ROW -> 0;
            case COLUMN -> COLUMN;
            case DIAGONAL -> DIAGONAL;
            case ANTIDIAGONAL -> ANTIDIAGONAL;
        };
        return (star >>> start) & LINE;
    }

    /** With 16 bits to a row, one word holds the four rows above the cell and another the four below. */
    private static long inNarrowRows(long[] stones, int left) {
        long above = wordAt(stones, left - Long.SIZE);
        long below = wordAt(stones, left + 16);
        return CENTRE
                | window(stones, left)
                | (everyNth(above, 4, 16) | everyNth(below, 4, 16) << 5) << COLUMN
                | (everyNth(above, 0, 17) | everyNth(below, 5, 17) << 5) << DIAGONAL
                | (everyNth(above, 8, 15) | everyNth(below, 3, 15) << 5) << ANTIDIAGONAL;
    }

    /** Packs four evenly spaced bits together: the product moves each of them to one of the top four places. */
    private static long everyNth(long word, int first, int step) {
        long picked = (1 | 1L << step | 1L << (2 * step) | 1L << (3 * step)) << first;
        long mover = 1L << (60 - first)
                | 1L << (61 - first - step)
                | 1L << (62 - first - 2 * step)
                | 1L << (63 - first - 3 * step);
        return ((word & picked) * mover) >>> 60;
    }

    private static long wordAt(long[] stones, int bit) {
        int mask = stones.length - 1;
        return stones[(bit >> 6) & mask] >>> bit | stones[((bit >> 6) + 1) & mask] << 1 << ~bit;
    }

    private static long rowByRow(long[] stones, int left, int stride) {
        return CENTRE
                | window(stones, left)
                | spread(window(stones, left - 4 * stride), 0)
                | spread(window(stones, left - 3 * stride), 1)
                | spread(window(stones, left - 2 * stride), 2)
                | spread(window(stones, left - stride), 3)
                | spread(window(stones, left + stride), 5)
                | spread(window(stones, left + 2 * stride), 6)
                | spread(window(stones, left + 3 * stride), 7)
                | spread(window(stones, left + 4 * stride), 8);
    }

    /** Nine cells of a row, from the word that holds the middle one. */
    private static long window(long[] stones, int left) {
        return Long.rotateRight(stones[((left + REACH) >> 6) & (stones.length - 1)], left) & LINE;
    }

    /** Copies the window of the star's nth row three times, each shifted so that the cell on a line lands in it. */
    private static long spread(long window, int n) {
        long copies = 1L << (COLUMN + n - REACH) | 1L << DIAGONAL | 1L << (ANTIDIAGONAL + 2 * (n - REACH));
        return (window * copies) & ((FIRST_CELLS - 1) << n);
    }
}
