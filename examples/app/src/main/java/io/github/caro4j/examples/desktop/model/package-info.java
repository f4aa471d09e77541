/** The state of a window, which needs no window. */
@NullMarked
package io.github.caro4j.examples.desktop.model;

import org.jspecify.annotations.NullMarked;
