/** Matches between bots and their statistics, for the command line and the trainer. */
@NullMarked
package io.github.caro4j.examples.cli.match;

import org.jspecify.annotations.NullMarked;
