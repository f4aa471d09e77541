/** Yixin-Board's two formats, SAV and POS. */
@NullMarked
package io.github.caro4j.format.internal.yixin;

import org.jspecify.annotations.NullMarked;
