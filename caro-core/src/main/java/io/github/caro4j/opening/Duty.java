package io.github.caro4j.opening;

/**
 * What the seat to act must do, which tells a client what to show. Later releases may add constants.
 *
 * @since 2.0
 */
public enum Duty {
    /** Place a stone or, where that is allowed, pass. */
    PLACE,
    /** Take a colour. Swap2 may let the seat place two stones instead, and Taraguchi-10 may let it offer ten moves. */
    CHOOSE_COLOUR,
    /** Say how many fifth moves will be offered. */
    DECLARE,
    /** Offer a fifth move. */
    OFFER,
    /** Place one of the offers. */
    PICK,
    /** Nothing, since the game is over. */
    NONE
}
