/** Games of the engine against itself, and their openings. */
@NullMarked
package io.github.caro4j.benchmarks.trainer.selfplay;

import org.jspecify.annotations.NullMarked;
