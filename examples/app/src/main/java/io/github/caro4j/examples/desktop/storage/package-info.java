/** Files of games, and the copy of unsaved work. */
@NullMarked
package io.github.caro4j.examples.desktop.storage;

import org.jspecify.annotations.NullMarked;
