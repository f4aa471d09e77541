/** The component that draws the board and takes clicks and keys on it. */
@NullMarked
package io.github.caro4j.examples.desktop.board;

import org.jspecify.annotations.NullMarked;
