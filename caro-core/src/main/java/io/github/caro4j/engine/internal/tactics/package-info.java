/**
 * Generates moves, and answers questions about wins, blocks and threes. The shape tables of the layer below can be too
 * optimistic, so this layer checks them on the board.
 */
@NullMarked
package io.github.caro4j.engine.internal.tactics;

import org.jspecify.annotations.NullMarked;
