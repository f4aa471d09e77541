/** Small Swing helpers that the board, the panels and the dialogs share. */
@NullMarked
package io.github.caro4j.examples.desktop.widgets;

import org.jspecify.annotations.NullMarked;
