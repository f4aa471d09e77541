package io.github.caro4j;

/** Why a move may not be played: the first constant that applies. Later releases may add constants. */
public enum Refusal {
    /** The game has ended. */
    GAME_OVER,
    /** The cell is not on the board. */
    OFF_BOARD,
    /** The cell holds a stone or a wall. */
    OCCUPIED,
    /** A Renju foul: the move makes six or more in a row. */
    OVERLINE,
    /** A Renju foul: the move makes two fours. */
    DOUBLE_FOUR,
    /** A foul in Renju and Omok: the move makes two open threes. */
    DOUBLE_THREE,
    /** Some other {@link Restriction} forbids the move. */
    RESTRICTED
}
