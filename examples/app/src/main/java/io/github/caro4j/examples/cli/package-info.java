/**
 * The command line of {@code caro.jar}. Scripts can rely on its commands, flags and exit codes. Its classes may change
 * in any release.
 */
@NullMarked
package io.github.caro4j.examples.cli;

import org.jspecify.annotations.NullMarked;
