package io.github.caro4j.internal.bits;

/**
 * The four lines through a cell. A step of (dx, dy) leads down the line, or to the right in a row. A set of directions
 * is an int that has bit n set for the nth constant.
 */
public enum Direction {
    ROW(1, 0),
    COLUMN(0, 1),
    DIAGONAL(1, 1),
    ANTIDIAGONAL(-1, 1);

    /** The set of all four directions. */
    static final int ALL_BITS = 0b1111;

    /** This array is kept because {@code values()} allocates a new one on each call. Do not modify it. */
    static final Direction[] ALL = values();

    public final int dx;
    public final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }
}
