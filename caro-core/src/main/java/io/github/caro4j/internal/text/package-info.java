/** Handling of text that several packages share. It knows no public type. Not exported, and no part of the API. */
@NullMarked
package io.github.caro4j.internal.text;

import org.jspecify.annotations.NullMarked;
