package io.github.caro4j;

/** What lies directly beyond one end of a {@link Run}. This enum will never gain more constants. */
public enum End {
    /** An empty cell. */
    OPEN,
    /** A stone of the other side. */
    OPPONENT,
    /** The edge of the board, or a wall. */
    EDGE
}
