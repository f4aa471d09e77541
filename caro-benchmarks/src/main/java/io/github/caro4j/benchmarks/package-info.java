/** JMH benchmarks. Each one checks its answer, and runs beside its baseline where it has one. */
@NullMarked
package io.github.caro4j.benchmarks;

import org.jspecify.annotations.NullMarked;
