package io.github.caro4j.format.internal.tree;

/**
 * How the program that wrote a record numbers its rows, and how the record's cells relate to that. The names of the
 * first three constants are stored in SGF files.
 */
public enum RowNumbering {
    /** Row 1 is at the top, as in this library. */
    TOP,
    /** Row 1 is at the bottom. The record has that program's picture, so its row numbers differ. */
    BOTTOM,
    /** Row 1 is at the bottom. The record has that program's row numbers, so its picture is upside down. */
    BOTTOM_NAMES,
    /** A {@link #BOTTOM} record was mirrored to get that program's row numbers. It is mirrored back for writing. */
    MIRRORED
}
