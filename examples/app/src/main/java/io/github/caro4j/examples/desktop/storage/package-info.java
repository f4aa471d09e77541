/** Reads and writes game files, and keeps the copy of unsaved work. */
@NullMarked
package io.github.caro4j.examples.desktop.storage;

import org.jspecify.annotations.NullMarked;
