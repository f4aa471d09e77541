/**
 * The bit-level code behind the boards: the win detector, the foul test and sets of cells. This package is not exported
 * and is no part of the API.
 *
 * <p>The code works on primitives and trusts its callers, which check the arguments. It uses these conventions:
 *
 * <ul>
 *   <li>A <em>side</em> is 0 for X and 1 for O.
 *   <li>A <em>mark</em> is 0 for an empty cell, 1 for X, 2 for O and 3 for a wall. So a stone's mark is its side plus
 *       1.
 *   <li>A cell's <em>index</em> is {@code y * width + x}.
 *   <li>A <em>marked cell</em> is a mark and its coordinates in one int, as {@code Marks.marked} packs them.
 *   <li>A <em>run</em> is an unbroken line of one side's stones.
 *   <li>A <em>filter</em> is a quick test that can give false positives but no false negatives. Most moves are ruled
 *       out by a filter, and the exact test runs only for the rest.
 * </ul>
 */
@NullMarked
package io.github.caro4j.internal.bits;

import org.jspecify.annotations.NullMarked;
