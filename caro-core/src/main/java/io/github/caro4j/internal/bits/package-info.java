/**
 * The bit-level code of the win detector. It knows no public type: a side is 0 for X and 1 for O, and what lies beyond
 * a run is one of {@code WinTable}'s constants. Not exported, and no part of the API.
 */
@NullMarked
package io.github.caro4j.internal.bits;

import org.jspecify.annotations.NullMarked;
