package io.github.caro4j;

/** Thrown when a side tries a move that it may not play. The message names the side, the cell and the cause. */
public class IllegalMoveException extends RefusedException {
    private static final long serialVersionUID = 2;

    /** The column of the move. */
    private final int x;

    /** The row of the move. */
    private final int y;

    IllegalMoveException(String message, Cell cell, Refusal refusal) {
        super(refusal, message);
        this.x = cell.x();
        this.y = cell.y();
    }

    /** {@return the cell of the refused move} */
    public Cell cell() {
        return new Cell(x, y);
    }
}
