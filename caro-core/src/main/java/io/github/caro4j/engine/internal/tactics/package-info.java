/**
 * Exact answers about wins, blocks and threes, and lists of moves. Tables only propose; this layer checks on the board.
 */
@NullMarked
package io.github.caro4j.engine.internal.tactics;

import org.jspecify.annotations.NullMarked;
