/**
 * Openings that decide who takes which colour, such as Swap2. The main class is
 * {@link io.github.caro4j.opening.SeatedGame}. Every type here is immutable. A null argument raises a
 * {@link java.lang.NullPointerException}.
 *
 * @since 1.1
 * @serial exclude
 */
@NullMarked
package io.github.caro4j.opening;

import org.jspecify.annotations.NullMarked;
