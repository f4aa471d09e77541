/** The tokens of a game's text, which the texts of seated games and records also use. */
@NullMarked
package io.github.caro4j.internal.notation;

import org.jspecify.annotations.NullMarked;
