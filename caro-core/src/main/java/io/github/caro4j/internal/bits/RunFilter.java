package io.github.caro4j.internal.bits;

import static io.github.caro4j.internal.bits.Lines.REACH;

import java.util.stream.IntStream;

/**
 * The bitboards of a mutable board, and the filters for wins and fouls that read them.
 *
 * <p>Each side has one word for each row. The word has 16 slots of four bits, and a stone on (x, y) sets four bits:
 *
 * <pre>
 * bit 0 of slot  x      % 16   for its row
 * bit 1 of slot  x      % 16   for its column
 * bit 2 of slot (x - y) % 16   for its diagonal
 * bit 3 of slot (x + y) % 16   for its antidiagonal
 * </pre>
 *
 * <p>The stones of a column, a diagonal or an antidiagonal therefore set the same bit in the words of successive rows.
 * ANDing the words above and below a new stone tests these three directions at once, with no shifts.
 *
 * <p>On a board wider than 16, stones that are 16 columns apart share their bits. The filters can then see stones that
 * are really elsewhere, which causes only false positives.
 */
public final class RunFilter {
    private static final int SLOTS = 16;
    private static final int SLOT_BITS = 4;

    /** Bit 0 of every slot. */
    private static final long ROW_BITS = 0x1111_1111_1111_1111L;

    /**
     * The four bits of each cell, indexed by {@link Layout#wideIndex}. They repeat after 16 rows. Java takes the shift
     * distance of a long modulo 64, which gives the slot modulo 16.
     */
    private static final long[] CELL_BITS = IntStream.range(0, Layout.wideIndex(0, SLOTS))
            .mapToLong(cell -> 3L << (SLOT_BITS * cell)
                    | 4L << (SLOT_BITS * (cell - cell / Layout.MAX_SIDE))
                    | 8L << (SLOT_BITS * (cell + cell / Layout.MAX_SIDE)))
            .toArray();

    private RunFilter() {}

    /** The words of X and O alternate in the array, which has four rows of padding above and below the board. */
    public static long[] empty(Layout layout) {
        return new long[2 * (layout.height + 2 * REACH)];
    }

    private static int index(int side, int y) {
        return 2 * y + side + 2 * REACH;
    }

    private static long bits(int x, int y) {
        return CELL_BITS[Layout.wideIndex(x, y) & (CELL_BITS.length - 1)];
    }

    /**
     * Adds a stone, and returns the word that {@link #restore} needs to take it back. Clearing the stone's bits would
     * be wrong, because another stone may share them.
     */
    public static long add(long[] rows, int side, int x, int y) {
        long before = rows[index(side, y)];
        rows[index(side, y)] = before | bits(x, y);
        return before;
    }

    public static void restore(long[] rows, int side, int y, long before) {
        rows[index(side, y)] = before;
    }

    /**
     * Tests whether a stone on the cell may make five in a row. The result is non-zero for every such move. Unless
     * {@link #isExact} holds, it is also non-zero for some other moves.
     */
    public static long fives(long[] rows, int side, int x, int y) {
        int at = index(side, y);
        // The last and the first row are read before the others, so that the JIT compiler drops the bounds checks
        // for the rows between them.
        long last = rows[at + 8];
        long across = Lines.fives(
                rows[at - 8], rows[at - 6], rows[at - 4], rows[at - 2], rows[at + 2], rows[at + 4], rows[at + 6], last);
        long row = rows[at] | bits(x, y);
        long pairs = row & Long.rotateRight(row, SLOT_BITS);
        long along = pairs & Long.rotateRight(pairs, 2 * SLOT_BITS) & Long.rotateRight(row, 4 * SLOT_BITS);
        return (across & bits(x, y)) | along;
    }

    /**
     * Returns whether {@link #fives} has no false positives, so that it decides the game alone. That needs a rule under
     * which any five wins, and a board narrower than 16. On such a board no stones share bits, and the unused sixteenth
     * column stops a line from wrapping around the word.
     */
    public static boolean isExact(Layout layout) {
        return layout.table.anyFive && layout.width < SLOTS;
    }

    /** Returns the set of {@link Direction}s in which a stone on the cell may be in a run long enough to win. */
    public static int longRunDirections(Layout layout, long[] rows, int side, int x, int y) {
        long runs = Lines.runs(linesThrough(rows, side, x, y) | bits(x, y), SLOT_BITS, layout.table.shortest);
        // ORing the 16 slots together leaves one bit for each direction.
        int directions = (int) (runs | runs >>> 32);
        directions |= directions >>> 16;
        directions |= directions >>> 8;
        return (directions | directions >>> SLOT_BITS) & Direction.ALL_BITS;
    }

    /** Returns whether a stone on the empty cell may be a foul. Every foul gives true, and so do some legal moves. */
    public static boolean mayBeFoul(long[] rows, int width, int side, int x, int y) {
        // Where stones share bits, an obstacle may really be elsewhere, and trusting it could hide a foul.
        long obstacles = width > SLOTS ? 0 : linesThrough(rows, side ^ 1, x, y);
        return Lines.mayBeFoul(linesThrough(rows, side, x, y) | bits(x, y), obstacles, bits(x, y), SLOT_BITS);
    }

    /**
     * Gathers the four lines through the cell into one word, for {@link Lines}.
     *
     * <p>The row is already laid out along the slots of its word. Each of the other three lines has its cells on one
     * bit of nine different words. Rotating the word of row {@code y + n} by n slots lays them out along the slots too.
     * For the column, which uses bit 1 of each slot:
     *
     * <pre>
     *              slot:  x-1  x  x+1                x-1  x  x+1
     * word of row y-1      .   a   .
     * word of row y        .   *   .      becomes     a   *   b
     * word of row y+1      .   b   .
     * </pre>
     *
     * <p>The diagonals work in the same way on bits 2 and 3, so the four lines never overlap.
     */
    private static long linesThrough(long[] rows, int side, int x, int y) {
        int at = index(side, y);
        long centres = bits(x, y) & ~ROW_BITS;
        return (rows[at] & ROW_BITS)
                | crossings(rows, at, centres, -4)
                | crossings(rows, at, centres, -3)
                | crossings(rows, at, centres, -2)
                | crossings(rows, at, centres, -1)
                | crossings(rows, at, centres, 1)
                | crossings(rows, at, centres, 2)
                | crossings(rows, at, centres, 3)
                | crossings(rows, at, centres, 4);
    }

    /**
     * Reads the three cells of row {@code y + down} that lie on the lines through (x, y), and rotates them into place.
     */
    private static long crossings(long[] rows, int at, long centres, int down) {
        return Long.rotateLeft(rows[at + 2 * down] & centres, SLOT_BITS * down);
    }
}
