/** Fits the linear weights and the networks to self-play. */
@NullMarked
package io.github.caro4j.benchmarks.trainer.fitting;

import org.jspecify.annotations.NullMarked;
