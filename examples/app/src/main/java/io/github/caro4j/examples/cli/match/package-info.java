/** This package plays the matches of the {@code match} command, and computes their statistics. */
@NullMarked
package io.github.caro4j.examples.cli.match;

import org.jspecify.annotations.NullMarked;
