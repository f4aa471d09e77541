package io.github.caro4j.internal.bits;

/** The four lines through a cell, each pointing away from its top or left end. */
public enum Direction {
    ROW(1, 0),
    COLUMN(0, 1),
    DIAGONAL(1, 1),
    ANTIDIAGONAL(-1, 1);

    /** SharedState because {@code values()} allocates. Never written. */
    static final Direction[] ALL = values();

    public final int dx;
    public final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }
}
