/**
 * Threats, evaluation, solvers and the computer opponent.
 *
 * <p>All of it derives its patterns from the {@link io.github.caro4j.WinRule}, and works on any board size, with walls
 * and restrictions, under any rule in which each side's shortest winning run is 3 to 5 long. Other rules raise an
 * {@link java.lang.IllegalArgumentException}. A null argument raises a {@link java.lang.NullPointerException}.
 */
@NullMarked
package io.github.caro4j.engine;

import org.jspecify.annotations.NullMarked;
