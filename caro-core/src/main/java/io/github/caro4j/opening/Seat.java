package io.github.caro4j.opening;

/**
 * One of the two players, whichever colour that player comes to hold. There will never be more constants.
 *
 * @since 1.1
 */
public enum Seat {
    /** Places the first stone. */
    FIRST,
    /** The other player. */
    SECOND;

    /** {@return the other seat} */
    public Seat other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
