package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/**
 * One turn of a game: a {@link Move} or a {@link Pass}.
 *
 * @since 1.1
 */
public sealed interface Ply permits Move, Ply.Pass {
    /** {@return whose turn it was} */
    Side side();

    /**
     * A turn in which no stone is placed.
     *
     * @param side who passes
     */
    record Pass(Side side) implements Ply {
        /**
         * Makes a pass. Whether it is allowed is for a {@link Game} to say.
         *
         * @param side who passes
         */
        public Pass {
            requireNonNull(side, "side is null");
        }

        /** {@return such as {@code X pass}} */
        @Override
        public String toString() {
            return side + " pass";
        }
    }
}
