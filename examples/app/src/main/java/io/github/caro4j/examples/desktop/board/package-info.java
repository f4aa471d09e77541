/** The board as a component. */
@NullMarked
package io.github.caro4j.examples.desktop.board;

import org.jspecify.annotations.NullMarked;
