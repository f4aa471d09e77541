/** Keeps the shapes that a stone would make on each empty cell up to date, as moves are played and taken back. */
@NullMarked
package io.github.caro4j.engine.internal.pattern;

import org.jspecify.annotations.NullMarked;
