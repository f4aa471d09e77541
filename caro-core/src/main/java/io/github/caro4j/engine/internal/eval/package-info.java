/**
 * The static evaluation: what a position is worth, and which moves to try first. A linear model over line shapes gives
 * both, and a small neural network corrects them. All weights were fitted to the engine's own games.
 */
@NullMarked
package io.github.caro4j.engine.internal.eval;

import org.jspecify.annotations.NullMarked;
