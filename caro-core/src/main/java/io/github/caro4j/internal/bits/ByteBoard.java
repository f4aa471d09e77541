package io.github.caro4j.internal.bits;

import java.util.Arrays;

/** A board as a byte for each cell: the cheapest form to test and to change. */
final class ByteBoard {
    private ByteBoard() {}

    /** It is as wide as the widest board, with walls where this one has no cells. */
    static byte[] empty(Layout layout) {
        byte[] marks = new byte[Marks.cell(0, layout.height)];
        Arrays.fill(marks, (byte) Marks.WALL);
        for (int y = 0; y < layout.height; y++) {
            Arrays.fill(marks, Marks.cell(0, y), Marks.cell(layout.width, y), (byte) Marks.EMPTY);
        }
        return marks;
    }

    static boolean covers(int height, int x, int y) {
        return ((x | y) & -Layout.MAX_SIDE) == 0 && y < height;
    }

    static int at(byte[] marks, int cell) {
        return marks[cell];
    }

    static void put(byte[] marks, int cell, int mark) {
        marks[cell] = (byte) mark;
    }
}
