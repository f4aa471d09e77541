package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/**
 * One turn of a game: a {@link Move} or a {@link Pass}.
 *
 * @since 1.1
 */
public sealed interface Ply permits Move, Ply.Pass {
    /** {@return the side that moved or passed} */
    Side side();

    /**
     * A turn in which no stone is placed.
     *
     * @param side the side that passes
     */
    record Pass(Side side) implements Ply {
        /**
         * Creates a pass. This does not check that the pass is allowed, because only a {@link Game} can tell.
         *
         * @param side the side that passes
         */
        public Pass {
            requireNonNull(side, "side is null");
        }

        /** {@return a text such as {@code X pass}} */
        @Override
        public String toString() {
            return side + " pass";
        }
    }
}
