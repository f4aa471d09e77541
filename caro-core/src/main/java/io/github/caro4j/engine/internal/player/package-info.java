/** Puts the search, an evaluation and a strength together. Both {@code Engine} and the trainer search through it. */
@NullMarked
package io.github.caro4j.engine.internal.player;

import org.jspecify.annotations.NullMarked;
