package io.github.caro4j.study;

/**
 * How bad a move is. The grade depends on how much winning chance the move loses, in percentage points. Later releases
 * may add constants.
 *
 * @since 2.0
 */
public enum Grade {
    /** The move loses less than 10 points. */
    GOOD,
    /** The move loses at least 10 points, or it misses a win. */
    INACCURACY,
    /** The move loses at least 20 points, or it ignores a threat that could have been stopped. */
    MISTAKE,
    /** The move loses at least 35 points. */
    BLUNDER
}
