/** Turns the session's state and the library's problems into sentences in the window's language. */
@NullMarked
package io.github.caro4j.examples.desktop.text;

import org.jspecify.annotations.NullMarked;
