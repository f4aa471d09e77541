package io.github.caro4j.internal.bits;

/**
 * The filters for a win and for a foul, which {@link Rows} and {@link RunFilter} share.
 *
 * <p>The filters look at the four lines through a centre cell, four cells each way. All four lines are packed into one
 * {@code long}, so each shift or AND works on all of them at once. Neighbouring cells of a line are {@code step} bits
 * apart, and a line may wrap around the end of the word. The centre of each line is set, as if the move were played.
 *
 * <p>The caller may set more of the side's stones than there are, and fewer obstacles. That causes false positives, but
 * never a false negative.
 */
final class Lines {
    /** How many cells the filters see on each side of the centre. */
    static final int REACH = 4;

    private Lines() {}

    /** Returns a word with a bit at the start of every {@code length} stones in a row. The length is 5 at most. */
    static long runs(long stones, int step, int length) {
        long runs = stones;
        for (int more = 1; more < length; more++) {
            runs &= Long.rotateRight(runs, step);
        }
        return runs;
    }

    /**
     * The quickest filter, which needs no shifts because its lines are packed differently. Each line has one bit
     * position, and each argument holds one cell of every line: {@code up4} is four cells before the centre, and
     * {@code down4} four cells after it. Returns the bits of the lines in which the centre would be one of five in a
     * row.
     */
    static long fives(long up4, long up3, long up2, long up1, long down1, long down2, long down3, long down4) {
        long twoUp = up1 & up2;
        long twoDown = down1 & down2;
        return (twoUp & ((up3 & (up4 | down1)) | twoDown)) | (twoDown & down3 & (down4 | up1));
    }

    /**
     * Returns whether a stone on the centre may make an overline, two fours or two open threes.
     *
     * @param obstacles cells that the side cannot use, such as the opponent's stones
     * @param centres the bit of the centre cell in each of the four lines
     */
    static boolean mayBeFoul(long stones, long obstacles, long centres, int step) {
        // Each of these words describes windows of 2, 4 or 5 cells. A window's bit is that of its first cell.
        long bothOfTwo = stones & Long.rotateRight(stones, step);
        long anyOfTwo = stones | Long.rotateRight(stones, step);
        long allOfFour = bothOfTwo & Long.rotateRight(bothOfTwo, 2 * step);
        long threeOfFour =
                (bothOfTwo & Long.rotateRight(anyOfTwo, 2 * step)) | (anyOfTwo & Long.rotateRight(bothOfTwo, 2 * step));
        long blockedTwo = obstacles | Long.rotateRight(obstacles, step);
        long blockedFive = blockedTwo | Long.rotateRight(blockedTwo, 2 * step) | Long.rotateRight(obstacles, 4 * step);

        // A four is a window of five cells with four stones and no obstacle.
        long fours = (allOfFour | (threeOfFour & Long.rotateRight(stones, 4 * step))) & ~blockedFive;
        // A straight four (.XXXX.) lies in two such windows but counts once, so the first window is dropped.
        fours &= stones | ~Long.rotateRight(fours, step);
        // An open three has three stones in four cells, and no obstacle in those cells or next to them.
        long threes = threeOfFour & ~(blockedFive | Long.rotateLeft(obstacles, step));
        // A line counts once, however many windows show its three. So the windows are merged onto the centre's bit.
        threes |= Long.rotateLeft(threes, step);
        threes = (threes | Long.rotateLeft(threes, 2 * step)) & centres;
        // Any five may be an overline, because its sixth stone can lie beyond the cells that the filter sees.
        long fives = allOfFour & Long.rotateRight(stones, 4 * step);
        // n & (n - 1) is not zero when n has two bits or more.
        return (fives | (fours & (fours - 1)) | (threes & (threes - 1))) != 0;
    }
}
