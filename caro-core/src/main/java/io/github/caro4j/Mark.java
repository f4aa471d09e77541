package io.github.caro4j;

/** What a cell holds. This enum will never gain more constants. */
public enum Mark {
    /** The cell is empty. */
    EMPTY,
    /** A stone of {@link Side#X}. */
    X,
    /** A stone of {@link Side#O}. */
    O,
    /**
     * A neutral cell that nobody may play. A wall ends a run in the same way as the {@linkplain End#EDGE edge} of the
     * board.
     */
    WALL
}
