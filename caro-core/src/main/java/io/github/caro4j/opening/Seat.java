package io.github.caro4j.opening;

/**
 * One of the two players. A player keeps the same seat for the whole game, while an opening may change the player's
 * colour. There will never be more constants.
 *
 * @since 1.1
 */
public enum Seat {
    /** The player who holds X at the start, and so places the first stone on an empty board. */
    FIRST,
    /** The player who holds O at the start. */
    SECOND;

    /** {@return the other seat} */
    public Seat other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
