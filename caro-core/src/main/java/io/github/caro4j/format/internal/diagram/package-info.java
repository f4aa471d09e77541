/** Diagrams, as records of a position with no moves. */
@NullMarked
package io.github.caro4j.format.internal.diagram;

import org.jspecify.annotations.NullMarked;
