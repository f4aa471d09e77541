package io.github.caro4j;

/** A move that may not be played. The message names the side, the cell and the cause. */
public class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The column of the move. */
    private final int x;

    /** The row of the move. */
    private final int y;

    /** Why it was refused. */
    private final Refusal refusal;

    IllegalMoveException(String message, Cell cell, Refusal refusal) {
        super(message);
        this.x = cell.x();
        this.y = cell.y();
        this.refusal = refusal;
    }

    /** {@return where the move was tried} */
    public Cell cell() {
        return new Cell(x, y);
    }

    /** {@return why the move was refused} */
    public Refusal refusal() {
        return refusal;
    }
}
