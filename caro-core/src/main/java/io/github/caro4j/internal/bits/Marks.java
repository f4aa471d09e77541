package io.github.caro4j.internal.bits;

/** Read access to the cells of a board, so that the exact tests work on both kinds of board. */
public interface Marks {
    int EMPTY = 0;
    int WALL = 3;

    /** Returns the mark on the cell. Cells off the board count as walls, so callers need no bounds check. */
    int markAt(int x, int y);

    /** Packs a mark and its cell into one int. The hash keys are derived from this format, so it must not change. */
    static int marked(int mark, int x, int y) {
        return mark << 16 | y << 8 | x;
    }

    static int mark(int marked) {
        return marked >>> 16;
    }

    static int x(int marked) {
        return marked & 0xFF;
    }

    static int y(int marked) {
        return (char) marked >>> 8;
    }
}
