/** The panels around the board. Each one watches the session and updates itself. */
@NullMarked
package io.github.caro4j.examples.desktop.panels;

import org.jspecify.annotations.NullMarked;
