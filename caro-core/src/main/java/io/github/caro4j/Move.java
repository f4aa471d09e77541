package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/**
 * A stone that a side puts on a cell.
 *
 * @param side who plays
 * @param cell where
 */
public record Move(Side side, Cell cell) implements Ply {
    /**
     * Makes a move. Whether it is legal is for a board to say.
     *
     * @param side who plays
     * @param cell where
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
