/** What a position is worth and which moves to try first, by weights that were fitted to the engine's own games. */
@NullMarked
package io.github.caro4j.engine.internal.eval;

import org.jspecify.annotations.NullMarked;
