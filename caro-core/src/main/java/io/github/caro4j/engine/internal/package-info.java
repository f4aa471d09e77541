/**
 * The inside of the engine. These packages are not exported, and are no part of the API.
 *
 * <p>They form layers, and each layer uses only those before it: pattern, tactics, proof, eval, search and player. In
 * all of them a side is an int, 0 for X and 1 for O, so {@code side ^ 1} is the opponent. A cell is an int too, as
 * {@code Geometry} numbers it. The page docs/contributing/search.md explains the words that these packages share.
 */
@NullMarked
package io.github.caro4j.engine.internal;

import org.jspecify.annotations.NullMarked;
