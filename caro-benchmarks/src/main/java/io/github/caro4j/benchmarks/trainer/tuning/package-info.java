/** Tests changes by matches, and tunes the search's parameters. */
@NullMarked
package io.github.caro4j.benchmarks.trainer.tuning;

import org.jspecify.annotations.NullMarked;
