/**
 * The desktop game. A {@code Session} holds the state and needs no screen. The other classes draw the session, and turn
 * the player's input into calls on it. All of them run on Swing's event thread.
 */
@NullMarked
package io.github.caro4j.examples.desktop;

import org.jspecify.annotations.NullMarked;
