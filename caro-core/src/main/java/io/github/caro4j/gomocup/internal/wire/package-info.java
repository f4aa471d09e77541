/** What both ends of the protocol share: its lines, rule codes and Swap2 replies. */
@NullMarked
package io.github.caro4j.gomocup.internal.wire;

import org.jspecify.annotations.NullMarked;
