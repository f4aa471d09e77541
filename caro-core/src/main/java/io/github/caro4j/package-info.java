/**
 * The game: boards, history, rules and win detection.
 *
 * <p>{@link io.github.caro4j.Game} is a game with undo, {@link io.github.caro4j.Board} one position of it and
 * {@link io.github.caro4j.RuleSet} what is played. {@code x} is the column from the left and {@code y} the row from the
 * top, both from 0.
 *
 * <p>Every type here is immutable and safe to share between threads, except {@link io.github.caro4j.MutableBoard} and
 * {@link io.github.caro4j.Board.Builder}. Returned lists cannot be modified. A null argument raises a
 * {@link java.lang.NullPointerException}, and a call that throws changes nothing.
 *
 * @serial exclude
 */
@NullMarked
package io.github.caro4j;

import org.jspecify.annotations.NullMarked;
