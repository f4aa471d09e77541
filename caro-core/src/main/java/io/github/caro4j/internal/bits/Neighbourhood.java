package io.github.caro4j.internal.bits;

/**
 * The four lines through a cell, four cells each way, gathered from a bitboard into one {@code long} without a branch
 * that depends on the stones. Each line is nine adjacent bits with a gap after them, so one set of shifts and ANDs
 * looks for a run in all four at once.
 *
 * <p>The centre is always set. Near an edge, cells from the far side of the board can wrap in: a neighbourhood may show
 * too many stones but never too few, so it can only rule a run out.
 */
final class Neighbourhood {
    static final int REACH = 4;

    // Each line starts a quarter of the word, in the order of Direction.
    private static final int COLUMN = 16;
    private static final int DIAGONAL = 32;
    private static final int ANTIDIAGONAL = 48;
    private static final long LINE = (1 << (2 * REACH + 1)) - 1;
    private static final long FIRST_CELLS = 1 | 1L << COLUMN | 1L << DIAGONAL | 1L << ANTIDIAGONAL;
    private static final long ALL_CELLS = FIRST_CELLS * LINE;
    private static final long CENTRE = FIRST_CELLS << REACH;

    private Neighbourhood() {}

    static long around(Layout layout, long[] stones, int x, int y) {
        int rowShift = layout.rowShift;
        int left = (y << rowShift) + x - REACH;
        if (rowShift == 4) {
            return inNarrowRows(stones, left);
        }
        return isBlind(layout, x) ? ALL_CELLS : rowByRow(stones, left, 1 << rowShift);
    }

    /** Where a neighbourhood would straddle the two words of a wide row, it shows every cell as set. */
    static boolean isBlind(Layout layout, int x) {
        return layout.width > Long.SIZE && Math.abs(x - Long.SIZE) <= REACH;
    }

    /** The cells of every five in a row through the centre that none of these stones breaks. */
    static long inFreeFives(long stones) {
        long free = (ALL_CELLS & ~stones) | CENTRE;
        long pairs = free & (free >>> 1);
        long starts = pairs & (pairs >>> 2) & (free >>> 4);
        return starts | starts << 1 | starts << 2 | starts << 3 | starts << 4;
    }

    /** How many stones the nth line shows. */
    static int stonesInLine(long neighbourhood, int n) {
        return Long.bitCount((neighbourhood >>> (16 * n)) & LINE);
    }

    static Direction directionAt(int bit) {
        return Direction.ALL[bit / 16];
    }

    /** With 16 bits to a row, one word holds the four rows above the cell and another the four below. */
    private static long inNarrowRows(long[] stones, int left) {
        long above = wordAt(stones, left - Long.SIZE);
        long below = wordAt(stones, left + 16);
        return CENTRE
                | window(stones, left)
                | gather(above, 4, below, 4, 16) << COLUMN
                | gather(above, 0, below, 5, 17) << DIAGONAL
                | gather(above, 8, below, 3, 15) << ANTIDIAGONAL;
    }

    /** Packs a line's four evenly spaced bits of each word: the product moves them to the top nine places. */
    private static long gather(long above, int firstAbove, long below, int firstBelow, int step) {
        long spaced = 1 | 1L << step | 1L << (2 * step) | 1L << (3 * step);
        long picked =
                (above & (spaced << firstAbove)) | (below & (spaced << firstBelow)) << (firstAbove + 5 - firstBelow);
        long mover = (1L << 55 | 1L << (56 - step) | 1L << (57 - 2 * step) | 1L << (58 - 3 * step)) >>> firstAbove;
        return (picked * mover) >>> 55;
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

    /** Moves the three cells that lines cross in the neighbourhood's nth row to their places. The product is two shifts. */
    private static long spread(long window, int n) {
        long straightAndDiagonal = window * (1L << (COLUMN + n - REACH) | 1L << DIAGONAL);
        return (straightAndDiagonal & ((1L << COLUMN | 1L << DIAGONAL) << n))
                | (window & (1L << (2 * REACH - n))) << (ANTIDIAGONAL + 2 * (n - REACH));
    }
}
