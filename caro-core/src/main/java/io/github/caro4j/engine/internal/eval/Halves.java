package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Gives a number to each <em>half</em>, which is what a cell sees when it looks one way along a line. The view ends at
 * a wall, or once it has passed a stone of each side, because no run through the cell can reach further. Halves that
 * differ only beyond that point share a number.
 *
 * <p>A cell takes two bits, for empty, X, O or a wall, and the edge counts as a wall.
 */
final class Halves {
    final int count;

    // These tables give the number of a half from the bits of its cells in a line. In the half before the middle cell,
    // the nearest cell is in the highest bits. In the half after it, the nearest cell is in the lowest bits.
    final char[] before;
    final char[] after;

    // These tables are indexed by a half's number. They hold its visible cells in the two orders above.
    private final int[] cellsBefore;
    private final int[] cellsAfter;

    /** The number of cells that each half sees, without the wall at which it may end. */
    final int[] lengths;

    /** Numbers the halves of this many cells. The half that is all empty gets the number 0. */
    Halves(int reach) {
        int size = 1 << (2 * reach);
        before = new char[size];
        after = new char[size];
        cellsBefore = new int[size];
        cellsAfter = new int[size];
        lengths = new int[size];
        int found = 0;
        for (int cells = 0; cells < size; cells++) {
            found = number(cells, reach, found);
        }
        count = found;
    }

    /**
     * Fills in the tables for one content of the cells, and returns how many halves are known then. This is a method of
     * its own so that a new JVM compiles it early.
     */
    private int number(int cells, int reach, int found) {
        int seen = 0;
        int length = 0;
        // A wall has both bits set, and so have an X and an O together.
        for (; length < reach && seen != PatternBoard.WALL; length++) {
            seen |= cells >>> (2 * length) & 3;
        }
        int visible = cells & ((1 << (2 * length)) - 1);
        int mirrored = swapBits(Integer.reverse(cells) >>> (Integer.SIZE - 2 * reach));
        after[cells] = visible == cells ? (char) found : after[visible];
        before[mirrored] = after[cells];
        if (visible != cells) {
            return found;
        }
        cellsBefore[found] = mirrored;
        cellsAfter[found] = cells;
        lengths[found] = cells >>> (2 * length - 2) == PatternBoard.WALL ? length - 1 : length;
        return found + 1;
    }

    /** Returns the cells of each unordered pair of halves, with the second half shifted left by this many bits. */
    int[] pairs(int shift) {
        int[] pairs = new int[count * (count + 1) / 2];
        for (int half = 0, pair = 0; half < count; half++) {
            for (int other = 0; other <= half; other++) {
                pairs[pair++] = cellsBefore[half] | cellsAfter[other] << shift;
            }
        }
        return pairs;
    }

    /** Exchanges the two bits of each cell, which turns each X into an O and each O into an X. */
    static int swapBits(int cells) {
        return (cells & 0x5555_5555) << 1 | (cells >>> 1 & 0x5555_5555);
    }
}
