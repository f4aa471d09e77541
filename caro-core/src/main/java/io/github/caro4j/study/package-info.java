/**
 * Reviews of games, and puzzles.
 *
 * @since 2.0
 * @serial exclude
 */
@NullMarked
package io.github.caro4j.study;

import org.jspecify.annotations.NullMarked;
