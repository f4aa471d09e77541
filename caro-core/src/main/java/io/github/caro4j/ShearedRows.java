package io.github.caro4j;

import java.util.stream.IntStream;

/**
 * The quickest way to rule out a win, for a board that changes in place.
 *
 * <p>Each side has a word per row, which holds every stone three times: under its column, under its diagonal and under
 * its antidiagonal. The stones of any such line then stand on the same bit in successive words, so ANDing the rows around
 * a new stone tests three directions at once. A word has 16 places for each; on a wider board stones share places, which
 * can show too many stones but never too few.
 */
final class ShearedRows {
    private static final int MARGIN = Star.REACH;
    private static final int PLACE = 4;
    private static final long COLUMNS = 0x1111_1111_1111_1111L;

    /** The three bits of each cell of a 16x16 tile. Never written. */
    private static final long[] PLACES = IntStream.range(0, 256)
            .mapToLong(cell ->
                    1L << (PLACE * cell) | 2L << (PLACE * (cell + cell / 16)) | 4L << (PLACE * (cell - cell / 16)))
            .toArray();

    /** The rows of X and O alternate, with empty ones above and below the board. */
    private final long[] rows;

    private final int shortest;

    ShearedRows(Board board) {
        rows = new long[2 * (board.height() + 2 * MARGIN)];
        shortest = board.layout.table.shortest;
        for (Side side : Side.values()) {
            for (Cell stone : board.cells(side.mark())) {
                rows[index(side == Side.X ? 0 : 1, stone.y())] |= places(stone.x(), stone.y());
            }
        }
    }

    /** Side 0 is X. */
    static int index(int side, int y) {
        return 2 * (y + MARGIN) + side;
    }

    private static long places(int x, int y) {
        return PLACES[(y << 4 | (x & 15)) & 255];
    }

    /** Places may be shared, so a stone is taken back by restoring its whole row. */
    long row(int index) {
        return rows[index];
    }

    void restore(int index, long row) {
        rows[index] = row;
    }

    /** Adds a stone. False only if it is in no run that is long enough to win. */
    boolean add(int index, int x, int y) {
        long stone = places(x, y);
        long row = rows[index] | stone;
        rows[index] = row;
        long pairs = row & Long.rotateRight(row, PLACE) & COLUMNS;
        long triples = pairs & Long.rotateRight(pairs, PLACE);
        if (shortest == 5) {
            return ((triples & Long.rotateRight(triples, 2 * PLACE)) | (fives(index) & stone)) != 0;
        }
        // Shorter runs are too common for this test to pay.
        return shortest < 4 || ((triples & Long.rotateRight(triples, PLACE)) | (fours(index) & stone)) != 0;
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
