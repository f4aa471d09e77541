/** Reviews of games, and puzzles.
 *
 * @since 2.0 */
@NullMarked
package io.github.caro4j.study;

import org.jspecify.annotations.NullMarked;
