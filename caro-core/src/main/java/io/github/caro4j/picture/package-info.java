/**
 * Pictures of positions and games, as SVG and as text.
 *
 * @since 1.1
 */
@NullMarked
package io.github.caro4j.picture;

import org.jspecify.annotations.NullMarked;
