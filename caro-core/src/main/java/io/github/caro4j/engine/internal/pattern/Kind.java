package io.github.caro4j.engine.internal.pattern;

/** What a stone on an empty cell would make in all four lines together, weakest first. */
public final class Kind {
    public static final int QUIET = 0;
    public static final int DOUBLE_THREE = 1;
    public static final int BARE_FOUR = 2;

    /** A four, and in another line an open two or a closed three. */
    public static final int FOUR_AND_MORE = 3;

    public static final int FOUR_THREE = 4;

    /** An open four, or two fours. */
    public static final int TWO_WAY_FOUR = 5;

    public static final int WIN = 6;
    public static final int COUNT = 7;

    private Kind() {}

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
