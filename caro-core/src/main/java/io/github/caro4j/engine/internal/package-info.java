/**
 * The engine's insides, in layers of which each uses only those before it: pattern, tactics, proof, eval, search. Not
 * exported, and no part of the API. Here a side is 0 for X and 1 for O, and a cell is an index into a {@code Geometry}.
 */
@NullMarked
package io.github.caro4j.engine.internal;

import org.jspecify.annotations.NullMarked;
