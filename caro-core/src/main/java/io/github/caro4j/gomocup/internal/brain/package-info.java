/** The engine's end of the Gomocup and Yixin-Board protocols. */
@NullMarked
package io.github.caro4j.gomocup.internal.brain;

import org.jspecify.annotations.NullMarked;
