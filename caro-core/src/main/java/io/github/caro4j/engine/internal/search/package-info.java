/** The search for the best move. */
@NullMarked
package io.github.caro4j.engine.internal.search;

import org.jspecify.annotations.NullMarked;
