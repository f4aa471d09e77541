package io.github.caro4j.engine.internal;

/** Counts a search's nodes, and says when its nodes or its time are used up or its thread is interrupted. */
public final class Budget {
    private static final int NODES_BETWEEN_LOOKS = 8;

    private final long start = System.nanoTime();
    private final long nanos;
    private final long mostNodes;
    private long nodes;
    private boolean spent;

    public Budget(long nanos, long mostNodes) {
        this.nanos = nanos;
        this.mostNodes = mostNodes;
    }

    /** Counts a node, unless the search must stop. Once false, always false. */
    boolean allowsNode() {
        if (spent || nodes == mostNodes || (nodes % NODES_BETWEEN_LOOKS == 0 && isOverdue())) {
            spent = true;
            return false;
        }
        nodes++;
        return true;
    }

    private boolean isOverdue() {
        return System.nanoTime() - start >= nanos || Thread.currentThread().isInterrupted();
    }

    public boolean isSpent() {
        return spent;
    }

    public long nodes() {
        return nodes;
    }
}
