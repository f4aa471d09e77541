/** The solvers' searches, which prove a win against every defence. They need a move ordering, but no evaluation. */
@NullMarked
package io.github.caro4j.engine.internal.proof;

import org.jspecify.annotations.NullMarked;
