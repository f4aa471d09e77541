/** The notation of the Chinese computer-games contest. */
@NullMarked
package io.github.caro4j.format.internal.contest;

import org.jspecify.annotations.NullMarked;
