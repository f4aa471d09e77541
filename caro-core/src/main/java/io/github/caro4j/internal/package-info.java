/** Helpers that several packages share. Not exported, and no part of the API. */
@NullMarked
package io.github.caro4j.internal;

import org.jspecify.annotations.NullMarked;
