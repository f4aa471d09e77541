package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/**
 * A stone that a side puts on a cell.
 *
 * @param side the side that plays
 * @param cell the cell on which the stone is put
 */
public record Move(Side side, Cell cell) implements Ply {
    /**
     * Creates a move. This does not check that the move is legal, because only a board can tell.
     *
     * @param side the side that plays
     * @param cell the cell on which the stone is put
     */
    public Move {
        requireNonNull(side, "side is null");
        requireNonNull(cell, "cell is null");
    }

    /** {@return the side and the cell, such as {@code X h8}} */
    @Override
    public String toString() {
        return side + " " + cell;
    }
}
