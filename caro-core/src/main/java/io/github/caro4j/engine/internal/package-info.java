/**
 * The pattern state and the searches on it. Not exported, and no part of the API.
 *
 * <p>Here a side is 0 for X and 1 for O, and a cell is an index into a {@code Geometry}. Tables propose and order moves;
 * {@code Tactics} checks every claim on the board.
 */
@NullMarked
package io.github.caro4j.engine.internal;

import org.jspecify.annotations.NullMarked;
