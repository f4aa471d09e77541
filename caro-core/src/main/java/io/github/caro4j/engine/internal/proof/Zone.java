package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import java.util.Arrays;

/**
 * The relevance zone of a win by fours. These are the cells on which one more stone of the defender might spoil the
 * win. A move on any other cell loses to that same win, and so needs no search.
 */
final class Zone {
    private final long[] cells;

    Zone(Geometry geometry) {
        cells = new long[geometry.size / Long.SIZE + 1];
    }

    void clear() {
        Arrays.fill(cells, 0);
    }

    void add(int cell) {
        cells[cell >>> 6] |= 1L << cell;
    }

    void addEverything() {
        Arrays.fill(cells, -1L);
    }

    /** Lists the empty cells of the zone on the move stack. */
    void listEmptyCells(PatternBoard board, MoveStack moves) {
        for (int word = 0; word < cells.length; word++) {
            for (long rest = cells[word]; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if (board.isEmpty(cell)) {
                    moves.add(cell, 0);
                }
            }
        }
    }

    boolean contains(int cell) {
        return (cells[cell >>> 6] & (1L << cell)) != 0;
    }
}
