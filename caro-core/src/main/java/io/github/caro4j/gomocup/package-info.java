/**
 * The Gomocup tournament protocol, from both ends: {@link io.github.caro4j.gomocup.Brain} enters a bot, and
 * {@link io.github.caro4j.gomocup.ExternalEngine} plays against another program. A null argument raises a
 * {@link java.lang.NullPointerException}.
 */
@NullMarked
package io.github.caro4j.gomocup;

import org.jspecify.annotations.NullMarked;
