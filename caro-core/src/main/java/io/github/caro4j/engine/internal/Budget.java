package io.github.caro4j.engine.internal;

/** Counts a search's nodes, and says when its nodes or its time are used up or its thread is interrupted. */
public final class Budget {

    /** Enough for a first iteration. They take a moment, and a search whose start-up used its time is blind without them. */
    private static final int NODES_BEFORE_THE_CLOCK = 256;

    private final long start;
    private final long nanos;
    private final long mostNodes;
    private long nodes;
    private boolean spent;

    /** The clock is read when the node count has none of these bits. */
    private int lookMask = 7;

    private int freeNodes;

    public Budget(long nanos, long mostNodes) {
        this(System.nanoTime(), nanos, mostNodes);
        freeNodes = nanos > 0 ? NODES_BEFORE_THE_CLOCK : 0;
    }

    private Budget(long start, long nanos, long mostNodes) {
        this.start = start;
        this.nanos = nanos;
        this.mostNodes = mostNodes;
    }

    /** A budget with the same deadline and nodes of its own. */
    public Budget withOwnNodes(long ownNodes) {
        return new Budget(start, nanos, ownNodes);
    }

    /** For work between two nodes that may have taken long. */
    public void lookAtClock() {
        freeNodes = 0;
        spent |= isOverdue();
    }

    public void lookAtEveryNode() {
        lookMask = 0;
        freeNodes = 0;
    }

    /** Counts a node, unless the search must stop. Once false, always false. */
    public boolean allowsNode() {
        if (spent || nodes == mostNodes || ((nodes & lookMask) == 0 && isOverdue())) {
            spent = true;
            return false;
        }
        nodes++;
        return true;
    }

    private boolean isOverdue() {
        return (nodes >= freeNodes && System.nanoTime() - start >= nanos)
                || Thread.currentThread().isInterrupted();
    }

    public boolean isSpent() {
        return spent;
    }

    public long nodes() {
        return nodes;
    }
}
