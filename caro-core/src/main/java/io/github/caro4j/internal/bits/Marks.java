package io.github.caro4j.internal.bits;

/** What each cell of a board holds. A stone is its side plus one. A cell in one int is {@code y << 8 | x}. */
public interface Marks {
    int EMPTY = 0;
    int WALL = 3;

    /** A wall off the board. */
    int at(int x, int y);

    static int cell(int x, int y) {
        return y << 8 | x;
    }

    /** A cell with its mark. */
    static int marked(int cell, int mark) {
        return mark << 16 | cell;
    }

    static int mark(int marked) {
        return marked >>> 16;
    }

    static int x(int cell) {
        return cell & 0xFF;
    }

    static int y(int cell) {
        return (char) cell >>> 8;
    }
}
