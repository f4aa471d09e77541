package io.github.caro4j.internal.bits;

/**
 * The shapes in one line, for the exact foul test in {@link Fouls}.
 *
 * <p>A line is the eleven cells around a centre stone, packed into an int. Bits 0 to 10 are set for the stones of the
 * centre's side, including the centre. Bits 16 to 26 are set for the empty cells. The parameter {@code sign} is 1 to
 * look forwards along the line, and -1 to look backwards.
 */
final class LineBits {
    static final int CENTRE = 5;
    static final int CELLS = 2 * CENTRE + 1;

    /** The bit that says whether the first cell is empty. */
    static final int EMPTY_SHIFT = 16;

    private LineBits() {}

    /**
     * Returns the length of the run through the centre. A run that goes on beyond the eleven cells is cut short, but it
     * still counts as six or more.
     */
    static int runLength(int line) {
        return stepsPast(line, 1) + stepsPast(line, -1) - 1;
    }

    /** Returns how many steps lead from the centre to the first cell past its run. */
    static int stepsPast(int line, int sign) {
        return sign > 0
                ? Integer.numberOfTrailingZeros(~line >>> CENTRE)
                : Integer.numberOfLeadingZeros(~(line << (Integer.SIZE - 1 - CENTRE)));
    }

    /** Counts the fours that include the centre. X.XXX.X has two. A straight four (.XXXX.) counts as one. */
    static int fours(int line) {
        int completions = (growsToFive(line, 1) ? 1 : 0) + (growsToFive(line, -1) ? 1 : 0);
        return completions == 2 && runLength(line) == 4 ? 1 : completions;
    }

    /** Returns whether a stone just past the run makes four in a row that can become exactly five at either end. */
    static boolean growsToStraightFour(int line, int sign) {
        int four = extended(line, sign);
        return runLength(four) == 4 && growsToFive(four, 1) && growsToFive(four, -1);
    }

    static boolean growsToFive(int line, int sign) {
        return runLength(extended(line, sign)) == 5;
    }

    /**
     * Returns the line with a stone added just past the run. If that cell is not empty, it returns 0: no run at all.
     */
    private static int extended(int line, int sign) {
        int cell = CENTRE + sign * stepsPast(line, sign);
        return (line | 1 << cell) & -(line >>> (EMPTY_SHIFT + cell) & 1);
    }
}
