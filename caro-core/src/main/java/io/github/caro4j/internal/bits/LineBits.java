package io.github.caro4j.internal.bits;

/**
 * The eleven cells of a line that have a stone in their middle, as an int: a bit for each of its side's stones, itself
 * included, and from bit 16 on one for each empty cell. A way along the line is 1 or -1.
 */
final class LineBits {
    static final int CENTRE = 5;
    static final int CELLS = 2 * CENTRE + 1;
    static final int EMPTY = 16;

    private LineBits() {}

    /** Of the run through the centre. One that reaches past these cells is at least six long. */
    static int runLength(int bits) {
        return stepsPast(bits, 1) + stepsPast(bits, -1) - 1;
    }

    /** How many steps lead to the first cell past that run. */
    static int stepsPast(int bits, int way) {
        return way > 0
                ? Integer.numberOfTrailingZeros(~bits >>> CENTRE)
                : Integer.numberOfLeadingZeros(~(bits << (Integer.SIZE - 1 - CENTRE)));
    }

    /** A straight four has two ways to five and is still one four. */
    static int fours(int bits) {
        int ways = (closesAsFive(bits, 1) ? 1 : 0) + (closesAsFive(bits, -1) ? 1 : 0);
        return ways == 2 && runLength(bits) == 4 ? 1 : ways;
    }

    static boolean growsToStraightFour(int bits, int way) {
        int four = extended(bits, way);
        return runLength(four) == 4 && closesAsFive(four, 1) && closesAsFive(four, -1);
    }

    private static boolean closesAsFive(int bits, int way) {
        return runLength(extended(bits, way)) == 5;
    }

    /** With a stone directly past the run. If that cell is not empty, with no run at all. */
    private static int extended(int bits, int way) {
        int cell = CENTRE + way * stepsPast(bits, way);
        return (bits | 1 << cell) & -(bits >>> (EMPTY + cell) & 1);
    }
}
