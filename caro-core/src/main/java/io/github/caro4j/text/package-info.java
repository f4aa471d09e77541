/**
 * Short sentences for players, in English and Vietnamese. Start at {@link io.github.caro4j.text.Phrases}.
 *
 * @since 3.0
 */
@NullMarked
package io.github.caro4j.text;

import org.jspecify.annotations.NullMarked;
