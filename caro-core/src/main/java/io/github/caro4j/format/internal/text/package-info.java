/** The game text, and the move lists that people paste. */
@NullMarked
package io.github.caro4j.format.internal.text;

import org.jspecify.annotations.NullMarked;
