package io.github.caro4j;

/** What a cell holds. There will never be more constants. */
public enum Mark {
    /** Nothing. */
    EMPTY,
    /** A stone of {@link Side#X}. */
    X,
    /** A stone of {@link Side#O}. */
    O,
    /** A neutral cell that nobody may play. To a run it is the {@linkplain End#EDGE edge}. */
    WALL
}
