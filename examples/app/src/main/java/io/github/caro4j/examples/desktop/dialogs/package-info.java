/** The window's questions and messages. */
@NullMarked
package io.github.caro4j.examples.desktop.dialogs;

import org.jspecify.annotations.NullMarked;
