/**
 * Threats, evaluation, solvers and the computer opponent.
 *
 * <p>These classes derive their patterns from the {@link io.github.caro4j.WinRule}. They work on any board size, and
 * with walls and restrictions. They can play any rule under which each side's shortest winning run has 3 to 5 stones,
 * and they throw an {@link java.lang.IllegalArgumentException} for any other rule. Only {@link Threats} and
 * {@link Explanation} work under every rule. A null argument causes a {@link java.lang.NullPointerException}.
 *
 * <p>A <em>ply</em> is one move by one side. A <em>node</em> is one position that a search visits.
 */
@NullMarked
package io.github.caro4j.engine;

import org.jspecify.annotations.NullMarked;
