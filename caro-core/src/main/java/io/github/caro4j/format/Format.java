package io.github.caro4j.format;

/** A way to write a {@link GameRecord}. Later releases may add constants. */
public enum Format {
    /** One line, as {@link io.github.caro4j.Game#toString()} writes it. It holds any position, but no tags. */
    TEXT,
    /** The format of Piskvork and Gomocup. It holds moves from an empty board, the players' names, and a draw. */
    PSQ,
    /** Smart Game Format. It holds set-up stones, the result and all tags, but no walls and no side above 52. */
    SGF
}
