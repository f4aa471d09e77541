package io.github.caro4j;

/**
 * Why a move, an action or a request is refused. If a board has several reasons to refuse a move, it reports the one
 * that comes first in this enum. Later releases may add constants.
 */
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
    RESTRICTED,
    /**
     * It is the other seat's turn to act.
     *
     * @since 2.0
     */
    NOT_YOUR_TURN,
    /**
     * The action is not the kind of action that is due now. This reason is also given for a text that is not an action,
     * for a pass that is not allowed, for a number of offers that is out of range, and when the seat picks a cell that
     * was not among the offers.
     *
     * @since 2.0
     */
    WRONG_ACTION,
    /**
     * The opening rule requires this stone to be inside a square around the centre, and the cell is outside that
     * square.
     *
     * @since 2.0
     */
    OUTSIDE_SQUARE,
    /**
     * The cell has already been offered as a fifth move, or it is a mirror image of a cell that has been offered.
     *
     * @since 2.0
     */
    SYMMETRIC_OFFER,
    /**
     * After this action, too few legal cells would be left to finish the opening.
     *
     * @since 2.0
     */
    DEAD_END,
    /**
     * The seat has no turn that may be taken back.
     *
     * @since 2.0
     */
    NO_TAKE_BACK,
    /**
     * The seat answered a request that the other seat has not made.
     *
     * @since 2.0
     */
    NO_REQUEST,
    /**
     * The seat has already made this request and may not repeat it yet, or its request is still waiting for an answer.
     *
     * @since 2.0
     */
    ALREADY_ASKED,
    /**
     * Both seats have acted, so the game can no longer be aborted.
     *
     * @since 3.0
     */
    TOO_LATE_TO_ABORT
}
