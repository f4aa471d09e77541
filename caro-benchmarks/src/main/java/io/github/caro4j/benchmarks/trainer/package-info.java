/** Fits the engine's weights to its own games. It works on the engine's insides, so it runs on the class path. */
@NullMarked
package io.github.caro4j.benchmarks.trainer;

import org.jspecify.annotations.NullMarked;
