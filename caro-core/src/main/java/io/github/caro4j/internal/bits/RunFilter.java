package io.github.caro4j.internal.bits;

import java.util.stream.IntStream;

/**
 * The quickest way to rule out a win, for a board that changes in place.
 *
 * <p>Each side has a word per row, which holds every stone three times: under its column, under its diagonal and under
 * its antidiagonal. The stones of any such line then stand on the same bit in successive words, so ANDing the rows around
 * a new stone tests three directions at once. A word has 16 places for each; on a wider board stones share places, which
 * can show too many stones but never too few.
 */
final class RunFilter {
    private static final int MARGIN = Neighbourhood.REACH;
    private static final int PLACE = 4;
    private static final int ROW_LINE = 8;
    private static final long COLUMNS = 0x1111_1111_1111_1111L;

    /** The three bits of each cell of the first 16 rows, after which they repeat. Never written. */
    private static final long[] PLACES = IntStream.range(0, ByteBoard.cell(0, 16))
            .mapToLong(cell -> 1L << (PLACE * cell)
                    | 2L << (PLACE * (cell + ByteBoard.y(cell)))
                    | 4L << (PLACE * (cell - ByteBoard.y(cell))))
            .toArray();

    /** The rows of X and O alternate, with empty ones above and below the board. */
    private final long[] rows;

    private final int shortest;

    RunFilter(Layout layout) {
        rows = new long[2 * (layout.height + 2 * MARGIN)];
        shortest = layout.table.shortest;
    }

    private static int index(int side, int cell) {
        return 2 * (ByteBoard.y(cell) + MARGIN) + side;
    }

    private static long places(int cell) {
        return PLACES[cell & (PLACES.length - 1)];
    }

    /** Whether a stone that is 16 columns away, or a multiple of that, stands in the cell's places. */
    boolean isShared(int side, int cell) {
        return (rows[index(side, cell)] & places(cell)) != 0;
    }

    /** Adds a stone or takes it back. Its places must not be shared. */
    void flip(int side, int cell) {
        rows[index(side, cell)] ^= places(cell);
    }

    /** False only if the stone is in no run that is long enough to win. */
    boolean mayWin(int side, int cell) {
        int index = index(side, cell);
        // Runs shorter than four are too common for this test to pay.
        return shortest < 4 || (along(index) | (across(index) & places(cell))) != 0;
    }

    /** A bit for each line that may hold such a run: the column, the antidiagonal, the diagonal and the row. */
    int longLines(int side, int cell) {
        int index = index(side, cell);
        long lines = across(index) & places(cell);
        // The three bits lie in different places, and the product gathers them in the top one.
        int gathered = (int) ((lines * COLUMNS) >>> (Long.SIZE - PLACE));
        return shortest < 4 ? 2 * ROW_LINE - 1 : gathered | (along(index) == 0 ? 0 : ROW_LINE);
    }

    /** The places where a long enough run starts in the row itself. */
    private long along(int index) {
        long pairs = rows[index] & Long.rotateRight(rows[index], PLACE);
        long triples = pairs & Long.rotateRight(pairs, PLACE);
        return COLUMNS
                & triples
                & (shortest == 5 ? Long.rotateRight(triples, 2 * PLACE) : Long.rotateRight(triples, PLACE));
    }

    private long across(int index) {
        return shortest == 5 ? fives(index) : fours(index);
    }

    /** The places where a stone in this row would be one of five in successive rows. */
    private long fives(int index) {
        long up1 = rows[index - 2];
        long down1 = rows[index + 2];
        long up2 = rows[index - 4] & up1;
        long down2 = rows[index + 4] & down1;
        long mostlyUp = up2 & rows[index - 6] & (rows[index - 8] | down1);
        long mostlyDown = down2 & rows[index + 6] & (rows[index + 8] | up1);
        return mostlyUp | (up2 & down2) | mostlyDown;
    }

    private long fours(int index) {
        long up = rows[index - 2];
        long down = rows[index + 2];
        return (up & rows[index - 4] & (rows[index - 6] | down)) | (down & rows[index + 4] & (rows[index + 6] | up));
    }
}
