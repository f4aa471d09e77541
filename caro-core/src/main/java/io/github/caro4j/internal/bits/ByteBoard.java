package io.github.caro4j.internal.bits;

import java.util.Arrays;

/**
 * A board as a byte for each cell, with a wall around it: the cheapest form to test and to change. A cell is
 * {@code y << 8 | x}, and a stone is its side plus one.
 */
final class ByteBoard {
    private static final int ROW = 256;
    private static final int ORIGIN = ROW + 1;
    private static final byte WALL = 3;

    /** By the mark past a run, which cannot be the run's own. */
    private static final int[] ENDS = {WinTable.OPEN, WinTable.OPPONENT, WinTable.OPPONENT, WinTable.EDGE};

    /** In the order of the bits of {@link RunFilter#longLines}. */
    private static final int[] STEPS = {ROW, ROW - 1, ROW + 1, 1};

    private final byte[] marks;
    private final int width;
    private final int height;

    ByteBoard(Layout layout) {
        width = layout.width;
        height = layout.height;
        marks = new byte[(height + 2) * ROW];
        Arrays.fill(marks, WALL);
        for (int y = 0; y < height; y++) {
            Arrays.fill(marks, ORIGIN + cell(0, y), ORIGIN + cell(width, y), (byte) 0);
        }
        for (int bit = Layout.nextBit(layout.walls, 0); bit >= 0; bit = Layout.nextBit(layout.walls, bit + 1)) {
            marks[ORIGIN + cell(layout.column(bit), layout.row(bit))] = WALL;
        }
    }

    static int cell(int x, int y) {
        return y << 8 | x;
    }

    static int x(int cell) {
        return cell & (ROW - 1);
    }

    static int y(int cell) {
        return (char) cell >>> 8;
    }

    /** False off the board. */
    boolean isEmpty(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && marks[ORIGIN + cell(x, y)] == 0;
    }

    void put(int cell, int side) {
        marks[ORIGIN + cell] = (byte) (side + 1);
    }

    void clear(int cell) {
        marks[ORIGIN + cell] = 0;
    }

    /** Whether the stone on the cell is part of a winning run in one of these lines. */
    boolean wins(int cell, int lines, int side, WinTable table) {
        byte stone = marks[ORIGIN + cell];
        for (int rest = lines; rest != 0; rest &= rest - 1) {
            int step = STEPS[Integer.numberOfTrailingZeros(rest)];
            int head = ORIGIN + cell;
            while (marks[head] == stone) {
                head -= step;
            }
            int length = 1;
            while (marks[head + (length + 1) * step] == stone) {
                length++;
            }
            if (table.wins(side, length, ENDS[marks[head]], ENDS[marks[head + (length + 1) * step]])) {
                return true;
            }
        }
        return false;
    }
}
