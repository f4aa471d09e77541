/** What stands around the board. */
@NullMarked
package io.github.caro4j.examples.desktop.panels;

import org.jspecify.annotations.NullMarked;
