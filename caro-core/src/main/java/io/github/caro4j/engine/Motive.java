package io.github.caro4j.engine;

/**
 * The most important thing that a move does. An {@link Explanation} has the first of these constants that applies to
 * its move. Later releases may add constants.
 *
 * @since 3.0
 */
public enum Motive {
    /** A restriction of the rules forbids the move. */
    FORBIDDEN,
    /** The move wins the game. */
    WIN,
    /**
     * The move makes five or more in a row, but the run does not win, because it is blocked or too long. Under a rule
     * that needs more than five stones, a run counts only once it has that many.
     */
    DEAD_FIVE,
    /** The move makes a four that no single reply stops. */
    OPEN_FOUR,
    /** The move makes fours in two or more directions. */
    DOUBLE_FOUR,
    /** The move makes a four and a three. */
    FOUR_THREE,
    /** The move stops a four of the opponent. */
    BLOCKS_FOUR,
    /** The move makes a four. */
    FOUR,
    /** The move makes threes in two or more directions. */
    DOUBLE_THREE,
    /** The move stops a three of the opponent. */
    BLOCKS_THREE,
    /** The move makes a three. */
    THREE,
    /** The move makes no threat and stops none. It may still be the best move. */
    QUIET
}
