/** This package holds the flags that several commands share, and the console that the commands print to. */
@NullMarked
package io.github.caro4j.examples.cli.options;

import org.jspecify.annotations.NullMarked;
