/** The dialogs in which the window asks questions and reports failures. */
@NullMarked
package io.github.caro4j.examples.desktop.dialogs;

import org.jspecify.annotations.NullMarked;
