package io.github.caro4j.internal.bits;

import static io.github.caro4j.internal.bits.Lines.REACH;

import java.util.stream.IntStream;

/**
 * The quickest way to rule out a win or a foul, for a board that changes in place.
 *
 * <p>Each side has a word per row, which holds every stone four times: for the row itself, and under its column, its
 * diagonal and its antidiagonal. The stones of any of those three then stand on the same bit in successive words, so
 * ANDing the rows around a new stone tests three directions at once. A word has 16 places for each; on a wider board
 * stones share places, which can show too many stones but never too few.
 */
final class RunFilter {
    private static final int PLACES_IN_A_WORD = 16;

    /** A place has a bit for each {@link Direction}. */
    private static final int PLACE = 4;

    private static final long ROWS = 0x1111_1111_1111_1111L;

    /** The four bits of each cell of the first 16 rows, after which they repeat. Never written. */
    private static final long[] PLACES = IntStream.range(0, Marks.cell(0, PLACES_IN_A_WORD))
            .mapToLong(cell -> 3L << (PLACE * cell)
                    | 4L << (PLACE * (cell - Marks.y(cell)))
                    | 8L << (PLACE * (cell + Marks.y(cell))))
            .toArray();

    private RunFilter() {}

    /** The rows of X and O alternate, with empty ones above and below the board. */
    static long[] empty(Layout layout) {
        return new long[2 * (layout.height + 2 * REACH)];
    }

    private static int index(int side, int y) {
        return 2 * y + side + 2 * REACH;
    }

    private static long places(int cell) {
        return PLACES[cell & (PLACES.length - 1)];
    }

    /** Returns the row as it was. The stone cannot simply be cleared later, since another may share its places. */
    static long add(long[] rows, int side, int x, int y) {
        long before = rows[index(side, y)];
        rows[index(side, y)] = before | places(Marks.cell(x, y));
        return before;
    }

    static void restore(long[] rows, int side, int cell, long before) {
        rows[index(side, cell >>> 8)] = before;
    }

    /** 0 only if a stone on the cell would not be one of five in a row. */
    static long fives(long[] rows, int side, int x, int y) {
        int at = index(side, y);
        // With both ends read first, the compiler drops the bounds checks between them.
        long last = rows[at + 8];
        long across = Lines.fives(
                rows[at - 8], rows[at - 6], rows[at - 4], rows[at - 2], rows[at + 2], rows[at + 4], rows[at + 6], last);
        long row = rows[at] | places(Marks.cell(x, y));
        long pairs = row & Long.rotateRight(row, PLACE);
        long along = pairs & Long.rotateRight(pairs, 2 * PLACE) & Long.rotateRight(row, 4 * PLACE);
        return (across & places(Marks.cell(x, y))) | along;
    }

    /** Whether {@link #fives} is not 0 only for a win. A line cannot wind past a place that no stone ever takes. */
    static boolean decides(Layout layout) {
        return layout.table.anyFive && layout.width < PLACES_IN_A_WORD;
    }

    /** A bit for each {@link Direction} in which it may be in a run of this length. */
    static int longLines(long[] rows, int length, int side, int x, int y) {
        long runs = Lines.runs(around(rows, side, x, y) | places(Marks.cell(x, y)), PLACE, length);
        int lines = (int) (runs | runs >>> 32);
        lines |= lines >>> 16;
        lines |= lines >>> 8;
        return (lines | lines >>> PLACE) & Runs.ALL_LINES;
    }

    /** False only if a stone on the empty cell is sure to be no foul. */
    static boolean mayBeFoul(long[] rows, int width, int side, int x, int y) {
        long obstacles = width > PLACES_IN_A_WORD ? 0 : around(rows, side ^ 1, x, y);
        return Lines.mayBeFoul(
                around(rows, side, x, y) | places(Marks.cell(x, y)), obstacles, places(Marks.cell(x, y)), PLACE);
    }

    /** Each line winds around the word from its own place. */
    private static long around(long[] rows, int side, int x, int y) {
        int at = index(side, y);
        long places = places(Marks.cell(x, y)) & ~ROWS;
        return (rows[at] & ROWS)
                | placed(rows, at, places, -4)
                | placed(rows, at, places, -3)
                | placed(rows, at, places, -2)
                | placed(rows, at, places, -1)
                | placed(rows, at, places, 1)
                | placed(rows, at, places, 2)
                | placed(rows, at, places, 3)
                | placed(rows, at, places, 4);
    }

    private static long placed(long[] rows, int at, long places, int down) {
        return Long.rotateLeft(rows[at + 2 * down] & places, PLACE * down);
    }
}
