package io.github.caro4j;

/**
 * Why a move, an action or a request is refused. Of the reasons that a board gives, the first that applies is taken.
 * Later releases may add constants.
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
     * The other seat is to act.
     *
     * @since 2.0
     */
    NOT_YOUR_TURN,
    /**
     * Something else is due, or the action is unreadable, a pass that is not allowed, a number out of range or a pick
     * of no offer.
     *
     * @since 2.0
     */
    WRONG_ACTION,
    /**
     * The opening ties this stone to a square around the centre.
     *
     * @since 2.0
     */
    OUTSIDE_SQUARE,
    /**
     * The cell, or its mirror image, is on offer already.
     *
     * @since 2.0
     */
    SYMMETRIC_OFFER,
    /**
     * The action would leave too few cells to finish the opening.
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
     * The other seat has made no such request.
     *
     * @since 2.0
     */
    NO_REQUEST,
    /**
     * The seat has asked this since it last acted, or its request still stands.
     *
     * @since 2.0
     */
    ALREADY_ASKED
}
