/** Searches that prove a win against every defence. They need an order of moves, and no evaluation. */
@NullMarked
package io.github.caro4j.engine.internal.proof;

import org.jspecify.annotations.NullMarked;
