package io.github.caro4j.format;

/**
 * A way to write a {@link GameRecord}. A record can be read from more formats than these. Later releases may add
 * constants.
 */
public enum Format {
    /**
     * One line, as {@link io.github.caro4j.Game#toString()} writes it. It holds any position, but no tags, variations
     * or opening actions.
     */
    TEXT,
    /**
     * The format of Piskvork and Gomocup. It holds moves from an empty board, their times, the players' names, and a
     * draw.
     */
    PSQ,
    /** Smart Game Format. It holds everything that a record can, on boards of up to 52x52. */
    SGF
}
