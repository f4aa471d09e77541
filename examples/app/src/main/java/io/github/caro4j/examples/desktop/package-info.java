/**
 * The desktop game. {@code GameModel} holds the state and needs no screen; the rest draws it and turns input into calls
 * on it. All of it runs on the event thread, and every question about the rules goes to the library.
 */
@NullMarked
package io.github.caro4j.examples.desktop;

import org.jspecify.annotations.NullMarked;
