/**
 * Clocks, draw offers and take-backs around a seated game, as one value that a server can store. Start at
 * {@link io.github.caro4j.room.Room}.
 *
 * @since 2.0
 * @serial exclude
 */
@NullMarked
package io.github.caro4j.room;

import org.jspecify.annotations.NullMarked;
