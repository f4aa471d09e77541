/** This package is the brain's side of the Gomocup and Yixin-Board protocols. It answers a manager's commands. */
@NullMarked
package io.github.caro4j.gomocup.internal.brain;

import org.jspecify.annotations.NullMarked;
