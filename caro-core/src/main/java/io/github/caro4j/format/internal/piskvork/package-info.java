/** Piskvork's two formats, PSQ and REC. */
@NullMarked
package io.github.caro4j.format.internal.piskvork;

import org.jspecify.annotations.NullMarked;
