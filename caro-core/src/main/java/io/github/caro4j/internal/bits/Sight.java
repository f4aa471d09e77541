package io.github.caro4j.internal.bits;

/**
 * What a stone sees in one line, five cells each way: a bit for each of its side's stones, itself included, and from bit 16 on
 * one for each empty cell. A way along the line is 1 or -1.
 */
final class Sight {
    static final int CENTRE = 5;
    static final int CELLS = 2 * CENTRE + 1;
    static final int EMPTY = 16;

    private Sight() {}

    /** Of the run through the centre. One that leaves the sight is at least six long. */
    static int runLength(int sight) {
        return stepsPast(sight, 1) + stepsPast(sight, -1) - 1;
    }

    /** How many steps lead to the first cell past that run. */
    static int stepsPast(int sight, int way) {
        return way > 0
                ? Integer.numberOfTrailingZeros(~sight >>> CENTRE)
                : Integer.numberOfLeadingZeros(~(sight << (Integer.SIZE - 1 - CENTRE)));
    }

    /** A straight four has two ways to five and is still one four. */
    static int fours(int sight) {
        int ways = (closesAsFive(sight, 1) ? 1 : 0) + (closesAsFive(sight, -1) ? 1 : 0);
        return ways == 2 && runLength(sight) == 4 ? 1 : ways;
    }

    static boolean growsToStraightFour(int sight, int way) {
        int four = extended(sight, way);
        return runLength(four) == 4 && closesAsFive(four, 1) && closesAsFive(four, -1);
    }

    private static boolean closesAsFive(int sight, int way) {
        return runLength(extended(sight, way)) == 5;
    }

    /** With a stone directly past the run. If that cell is not empty, with no run at all. */
    private static int extended(int sight, int way) {
        int cell = CENTRE + way * stepsPast(sight, way);
        return (sight | 1 << cell) & -(sight >>> (EMPTY + cell) & 1);
    }
}
