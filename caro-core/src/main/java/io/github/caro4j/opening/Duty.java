package io.github.caro4j.opening;

/**
 * What the seat to act must do next. A user interface can choose its controls by this value. Later releases may add
 * constants.
 *
 * @since 2.0
 */
public enum Duty {
    /** The seat must place a stone. It may pass instead where passes are allowed. */
    PLACE,
    /**
     * The seat must choose a colour. Swap2 may let it place two more stones instead, and Taraguchi-10 may let it offer
     * ten fifth moves.
     */
    CHOOSE_COLOUR,
    /** The seat must say how many fifth moves will be offered. */
    DECLARE,
    /** The seat must offer a cell as a possible fifth move. */
    OFFER,
    /** The seat must place the fifth stone on one of the offered cells. */
    PICK,
    /** The game is over, so nobody has to act. */
    NONE
}
