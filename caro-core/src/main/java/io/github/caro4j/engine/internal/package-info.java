/**
 * The inside of the engine. These packages are not exported, and are no part of the API.
 *
 * <p>They form layers, and each layer uses only those before it: {@code pattern}, {@code tactics}, {@code proof},
 * {@code eval}, {@code search} and {@code player}. In all of them a side is an int, 0 for X and 1 for O, so {@code side
 * ^ 1} is the opponent. A cell is an int too, as {@code Geometry} numbers it. {@code docs/architecture.md} explains the
 * words that these packages share.
 */
@NullMarked
package io.github.caro4j.engine.internal;

import org.jspecify.annotations.NullMarked;
