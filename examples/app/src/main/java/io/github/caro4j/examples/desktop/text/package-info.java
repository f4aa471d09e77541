/** The window's words, in its two languages. */
@NullMarked
package io.github.caro4j.examples.desktop.text;

import org.jspecify.annotations.NullMarked;
