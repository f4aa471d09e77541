/**
 * The game: boards, history, rules and win detection.
 *
 * <p>Start with {@link io.github.caro4j.Game}, which is a game with undo and redo. A {@link io.github.caro4j.Board} is
 * one position of a game, and a {@link io.github.caro4j.RuleSet} holds its rules. In all coordinates, {@code x} is the
 * column from the left and {@code y} is the row from the top. Both count from 0.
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
