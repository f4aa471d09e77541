/** The programs that train the engine's evaluation and tune its search. See {@code docs/contributing/training.md}. */
@NullMarked
package io.github.caro4j.benchmarks.trainer;

import org.jspecify.annotations.NullMarked;
