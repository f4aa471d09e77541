/** The tokens of the game text, for the texts that are built on it. */
@NullMarked
package io.github.caro4j.internal.notation;

import org.jspecify.annotations.NullMarked;
