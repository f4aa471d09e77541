/** The state of a window: the document, the computer's play and advice, and the settings. It needs no screen. */
@NullMarked
package io.github.caro4j.examples.desktop.model;

import org.jspecify.annotations.NullMarked;
