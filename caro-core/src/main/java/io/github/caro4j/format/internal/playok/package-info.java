/** PlayOK's games, and other move lists under tags as in chess. */
@NullMarked
package io.github.caro4j.format.internal.playok;

import org.jspecify.annotations.NullMarked;
