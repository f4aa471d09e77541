/** Links to a position on gomocalc or RenjuPortal. */
@NullMarked
package io.github.caro4j.format.internal.link;

import org.jspecify.annotations.NullMarked;
