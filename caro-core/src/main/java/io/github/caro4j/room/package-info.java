/**
 * A game between two players with its clocks, draw offers and take-backs, as one value that a server can store. The
 * main class is {@link io.github.caro4j.room.Room}.
 *
 * @since 2.0
 * @serial exclude
 */
@NullMarked
package io.github.caro4j.room;

import org.jspecify.annotations.NullMarked;
