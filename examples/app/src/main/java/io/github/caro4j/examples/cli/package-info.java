/** The command line of {@code caro.jar}. Its commands, flags and exit codes are promised; its classes are not. */
@NullMarked
package io.github.caro4j.examples.cli;

import org.jspecify.annotations.NullMarked;
