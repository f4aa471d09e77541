/** The flags that several commands share, and the console that they talk on. */
@NullMarked
package io.github.caro4j.examples.cli.options;

import org.jspecify.annotations.NullMarked;
