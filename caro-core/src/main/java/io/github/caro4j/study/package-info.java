/**
 * Tools for learning the game: a {@link io.github.caro4j.study.Review} judges the moves of a game, and a
 * {@link io.github.caro4j.study.Puzzle} asks a player to find a win.
 *
 * @since 2.0
 * @serial exclude
 */
@NullMarked
package io.github.caro4j.study;

import org.jspecify.annotations.NullMarked;
