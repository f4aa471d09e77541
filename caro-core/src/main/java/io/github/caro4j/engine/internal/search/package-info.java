/** The alpha-beta search for the best move, and the novice that moves without a search. */
@NullMarked
package io.github.caro4j.engine.internal.search;

import org.jspecify.annotations.NullMarked;
