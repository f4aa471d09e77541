package io.github.caro4j.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Counts a search's nodes, and says when its nodes or its time are used up or its thread is interrupted. */
public final class Budget {
    /**
     * Enough for a first iteration. They take a moment, and a search whose start-up used its time is blind without
     * them.
     */
    private static final int NODES_BEFORE_THE_CLOCK = 256;

    /** A search that is limited only by depth has no nodes to take a tenth of, so the tenth gets this many. */
    private static final int TENTH_OF_NO_LIMIT = 100_000;

    private final long start;
    private final long nanos;
    private long targetNanos = Long.MAX_VALUE;
    private long mostNodes;
    private long heldBack;
    private long nodes;
    private boolean spent;

    /** The clock is read when the node count has none of these bits. */
    private int lookMask = 7;

    private int freeNodes;

    // All that another thread may touch.
    private volatile boolean cancelled;
    private final AtomicLong publishedNodes = new AtomicLong();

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

    /**
     * Returns a budget with a tenth of this budget's nodes and a tenth of its time. Afterwards, pass it to
     * {@link #charge}.
     */
    public Budget tenth() {
        long now = System.nanoTime();
        long time = Math.min(nanos, targetNanos);
        boolean unlimited = time == Long.MAX_VALUE && mostNodes == Long.MAX_VALUE;
        return new Budget(
                now, Math.min(time / 10, nanos - (now - start)), unlimited ? TENTH_OF_NO_LIMIT : mostNodes / 10);
    }

    /** Counts the nodes of a part of this budget as spent here. */
    public void charge(Budget part) {
        nodes += part.nodes;
    }

    /** Shares the nodes among so many threads, and returns the budgets of the others. Their deadline is the same. */
    public List<Budget> split(int threads) {
        long share = (mostNodes - nodes) / threads;
        List<Budget> others = new ArrayList<>();
        while (others.size() < threads - 1 && share > 0) {
            others.add(withOwnNodes(share));
            mostNodes -= share;
        }
        return others;
    }

    /** Makes the budget count as spent after so many more nodes, until it is resumed. */
    public void pauseAfter(long more) {
        long beyond = Math.max(0, mostNodes - nodes - more);
        mostNodes -= beyond;
        heldBack += beyond;
    }

    /** Lifts a pause, and tells whether the search may go on. */
    public boolean resume() {
        mostNodes += heldBack;
        heldBack = 0;
        spent = spent && (isOutOfNodes() || isOverdue());
        return !spent;
    }

    /** Sets the time for a move of ordinary difficulty. */
    public void aimAt(long target) {
        targetNanos = target;
    }

    /**
     * Whether to start no further iteration. The more of the nodes the best move has taken, the more easily the others
     * were refuted, and the less time the move is worth.
     */
    public boolean hasMetTarget(double shareOfBest) {
        return targetNanos < Long.MAX_VALUE && System.nanoTime() - start >= targetNanos * (1.6 - 1.4 * shareOfBest);
    }

    /** May be called from any thread. */
    public void cancel() {
        cancelled = true;
    }

    /** Ends the search at once. Only its own thread may call this. */
    public void giveUp() {
        cancelled = true;
        spent = true;
    }

    /** May be called from any thread. It trails by a few nodes. */
    public long publishedNodes() {
        return publishedNodes.get();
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

    /** Counts a node, unless the search must stop. Once false, it stays so unless resumed. */
    public boolean allowsNode() {
        if (spent || nodes == mostNodes || ((nodes & lookMask) == 0 && isOverdue())) {
            spent = true;
            publishedNodes.lazySet(nodes);
            return false;
        }
        nodes++;
        return true;
    }

    private boolean isOverdue() {
        publishedNodes.lazySet(nodes);
        return cancelled
                || (nodes >= freeNodes && System.nanoTime() - start >= nanos)
                || Thread.currentThread().isInterrupted();
    }

    public boolean isOutOfNodes() {
        return nodes == mostNodes;
    }

    public boolean isSpent() {
        return spent;
    }

    public long nodes() {
        return nodes;
    }
}
