package io.github.caro4j.internal.bits;

/**
 * Tests on the four lines through a cell, four cells each way, all in one {@code long}. Neighbours in a line lie
 * {@code step} bits apart, and may wrap around the word. The centre is always set.
 *
 * <p>These are filters. The lines may show more of the side's stones than there are, and fewer of its obstacles, so a
 * test may say yes wrongly, and never no.
 */
final class Lines {
    static final int REACH = 4;

    private Lines() {}

    /** A bit in each line that may hold a run of this length, which is five at most. */
    static long runs(long stones, int step, int length) {
        long runs = stones;
        for (int more = 1; more < length; more++) {
            runs &= Long.rotateRight(runs, step);
        }
        return runs;
    }

    /**
     * The quickest test, for lines that are laid out the other way: each argument holds one cell of every line, from
     * four before the centre to four after it. Gives the lines in which the centre would be one of five.
     */
    static long fives(long up4, long up3, long up2, long up1, long down1, long down2, long down3, long down4) {
        long twoUp = up1 & up2;
        long twoDown = down1 & down2;
        return (twoUp & ((up3 & (up4 | down1)) | twoDown)) | (twoDown & down3 & (down4 | up1));
    }

    /** False if the centre is sure to make no overline, no two fours and no two open threes. */
    static boolean mayBeFoul(long stones, long obstacles, long centres, int step) {
        long bothOfTwo = stones & Long.rotateRight(stones, step);
        long anyOfTwo = stones | Long.rotateRight(stones, step);
        long allOfFour = bothOfTwo & Long.rotateRight(bothOfTwo, 2 * step);
        long threeOfFour =
                (bothOfTwo & Long.rotateRight(anyOfTwo, 2 * step)) | (anyOfTwo & Long.rotateRight(bothOfTwo, 2 * step));

        long inTwo = obstacles | Long.rotateRight(obstacles, step);
        long inFive = inTwo | Long.rotateRight(inTwo, 2 * step) | Long.rotateRight(obstacles, 4 * step);

        // Each is marked at the first of its cells.
        long fours = (allOfFour | (threeOfFour & Long.rotateRight(stones, 4 * step))) & ~inFive;
        // A straight four is one four, though it lies in two fives.
        fours &= stones | ~Long.rotateRight(fours, step);
        long threes = threeOfFour & ~(inFive | Long.rotateLeft(obstacles, step));
        threes |= Long.rotateLeft(threes, step);
        threes = (threes | Long.rotateLeft(threes, 2 * step)) & centres;
        // Of an overline that ends at the centre, only five stones are within reach.
        long fives = allOfFour & Long.rotateRight(stones, 4 * step);
        return (fives | (fours & (fours - 1)) | (threes & (threes - 1))) != 0;
    }
}
