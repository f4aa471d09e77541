package io.github.caro4j.engine;

import io.github.caro4j.engine.internal.Budget;

/** Shares the limits of one call among several searches that run one after another. */
final class SharedLimits {
    private final long start = System.nanoTime();
    private final long nanos;
    private final long mostNodesPerSearch;
    private long nodesLeft;

    /** Many short searches cannot tell an easy action from a hard action, so a target time counts as a time limit. */
    SharedLimits(Limits limits, long mostNodesPerSearch) {
        this.mostNodesPerSearch = mostNodesPerSearch;
        nanos = Math.min(
                Limits.nanos(limits.time().orElse(null)),
                Limits.nanos(limits.targetTime().orElse(null)));
        nodesLeft = limits.nodes().orElse(Long.MAX_VALUE);
    }

    /** Divides the time and the nodes that are left into equal parts, and returns a budget of one part. */
    Budget part(int parts) {
        long nanosLeft = Math.max(0, nanos - (System.nanoTime() - start));
        return new Budget(nanosLeft / parts, Math.min(mostNodesPerSearch, Math.max(1, nodesLeft / parts)));
    }

    void spend(long nodes) {
        nodesLeft -= nodes;
    }

    boolean isOverdue() {
        return System.nanoTime() - start >= nanos || Thread.currentThread().isInterrupted();
    }
}
