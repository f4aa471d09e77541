package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** Shares the limits of one call among several searches. */
final class SharedLimits {
    private final Limits limits;
    private final long start = System.nanoTime();
    private long nodesUsed;

    SharedLimits(Limits limits) {
        this.limits = requireNonNull(limits, "limits is null").heldToTarget();
    }

    /** One of so many equal parts of what is left. */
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
