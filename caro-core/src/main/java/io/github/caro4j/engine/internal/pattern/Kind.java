package io.github.caro4j.engine.internal.pattern;

/**
 * The threat that a stone on an empty cell would make, in all four lines together. The constants go from weakest to
 * strongest.
 */
public final class Kind {

    /** The stone makes no four, and at most one three. */
    public static final int QUIET = 0;

    public static final int DOUBLE_THREE = 1;

    /** The stone makes a four, and nothing useful in another line. */
    public static final int BARE_FOUR = 2;

    /** The stone makes a four, and an open two or a closed three in another line. */
    public static final int FOUR_AND_MORE = 3;

    public static final int FOUR_THREE = 4;

    /** The stone makes an open four, or two fours. */
    public static final int TWO_WAY_FOUR = 5;

    public static final int WIN = 6;
    public static final int COUNT = 7;

    private Kind() {}

    /** Returns the kind of a cell whose two best {@link Shape}s are given. */
    static int of(int best, int second) {
        if (best == Shape.WIN) {
            return WIN;
        }
        if (best == Shape.OPEN_FOUR || second == Shape.FOUR) {
            return TWO_WAY_FOUR;
        }
        if (best == Shape.FOUR) {
            return second >= Shape.OPEN_THREE ? FOUR_THREE : second >= Shape.OPEN_TWO ? FOUR_AND_MORE : BARE_FOUR;
        }
        return second >= Shape.OPEN_THREE ? DOUBLE_THREE : QUIET;
    }
}
