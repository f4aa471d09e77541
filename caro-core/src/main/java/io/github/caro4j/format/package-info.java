/**
 * Game records and their trees of variations. Start at {@link io.github.caro4j.format.GameRecord}. A null argument
 * raises a {@link java.lang.NullPointerException}.
 *
 * @serial exclude
 */
@NullMarked
package io.github.caro4j.format;

import org.jspecify.annotations.NullMarked;
