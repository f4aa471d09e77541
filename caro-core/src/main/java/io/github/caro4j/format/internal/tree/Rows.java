package io.github.caro4j.format.internal.tree;

/** How a record's own program counts its rows, and how the record stands to that. */
public enum Rows {
    /** From the top, as we do. */
    TOP,
    /** From the bottom. The record has that program's picture, and so other names. */
    BOTTOM,
    /** From the bottom. The record has that program's names, and so a mirrored picture. */
    BOTTOM_NAMES,
    /** A {@link #BOTTOM} record that was mirrored to get the names. It is mirrored back to be written. */
    MIRRORED
}
