/** The brain and the manager share this code for the lines, the rule codes and the Swap2 replies of the protocol. */
@NullMarked
package io.github.caro4j.gomocup.internal.wire;

import org.jspecify.annotations.NullMarked;
