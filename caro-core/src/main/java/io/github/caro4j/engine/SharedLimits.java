package io.github.caro4j.engine;

import java.time.Duration;

/** Shares the limits of one call among several searches that run one after another. */
final class SharedLimits {
    private final Limits limits;
    private final long start = System.nanoTime();
    private long nodesUsed;

    /** Many short searches cannot tell an easy action from a hard action, so a target time becomes a time limit. */
    SharedLimits(Limits limits) {
        this.limits = limits.heldToTarget();
    }

    /** Divides the time and the nodes that are left into equal parts, and returns the limits for one part. */
    Limits part(int parts) {
        Limits part = limits;
        if (limits.time().isPresent()) {
            Duration left = limits.time().get().minusNanos(System.nanoTime() - start);
            part = part.withTime(left.isNegative() ? Duration.ZERO : left.dividedBy(parts));
        }
        return limits.nodes().isPresent()
                ? part.withNodes(Math.max(1, (limits.nodes().getAsLong() - nodesUsed) / parts))
                : part;
    }

    void spend(long nodes) {
        nodesUsed += nodes;
    }

    boolean isOverdue() {
        return part(1).time().filter(Duration::isZero).isPresent()
                || Thread.currentThread().isInterrupted();
    }
}
