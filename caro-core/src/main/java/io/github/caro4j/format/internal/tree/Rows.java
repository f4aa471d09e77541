package io.github.caro4j.format.internal.tree;

/** How a record's own program counts its rows, and how the record stands to that. */
public enum Rows {
    /** From the top, as we do. */
    TOP,
    /** From the bottom. The board looks as in that program, so the row numbers differ. */
    BOTTOM,
    /** From the bottom. The row numbers are that program's, so the board is upside down. */
    BOTTOM_NAMES,
    /** A {@link #BOTTOM} record that was mirrored to get the names. It is mirrored back to be written. */
    MIRRORED
}
