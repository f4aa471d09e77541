package io.github.caro4j.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Counts the nodes of a search, and tells the search when to stop. A search stops when its nodes or its time are used
 * up, when it is cancelled, or when its thread is interrupted.
 */
public final class Budget {
    /**
     * The clock is ignored for this many nodes, which are enough for a first iteration and take only a moment. Without
     * them, a search whose start-up used all of its time would have to move without looking.
     */
    private static final int NODES_BEFORE_THE_CLOCK = 256;

    /** A search that is limited only by depth has no nodes to take a tenth of, so the tenth gets this many. */
    private static final int TENTH_OF_NO_LIMIT = 100_000;

    private final long start;
    private final long nanos;
    private long targetNanos = Long.MAX_VALUE;
    private long mostNodes;

    /** The nodes that {@link #pauseAfter} has taken from the limit until the next {@link #resume}. */
    private long heldBack;

    private long nodes;
    private boolean spent;

    /** The clock is read when the node count has none of these bits, because reading it at every node is slow. */
    private int clockMask = 7;

    /** The number of nodes that may be searched before the deadline counts. */
    private int freeNodes;

    // These two fields are the only ones that another thread may use.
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

    /** Returns a new budget that has the same deadline and its own limit on nodes. */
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

    /**
     * Divides the remaining nodes among the threads. This budget keeps one share, and the returned budgets are for the
     * other threads. All of them have the same deadline.
     */
    public List<Budget> split(int threads) {
        long share = (mostNodes - nodes) / threads;
        List<Budget> others = new ArrayList<>();
        while (others.size() < threads - 1 && share > 0) {
            others.add(withOwnNodes(share));
            mostNodes -= share;
        }
        return others;
    }

    /** Makes the budget count as spent after this many more nodes, until {@link #resume} is called. */
    public void pauseAfter(long more) {
        long beyond = Math.max(0, mostNodes - nodes - more);
        mostNodes -= beyond;
        heldBack += beyond;
    }

    /** Ends a pause, and returns whether the search may go on. */
    public boolean resume() {
        mostNodes += heldBack;
        heldBack = 0;
        spent = spent && (isOutOfNodes() || isOverdue());
        return !spent;
    }

    /** Sets the time to spend on a move of ordinary difficulty. An easy move gets less, and a hard move gets more. */
    public void aimAt(long target) {
        targetNanos = target;
    }

    /**
     * Returns whether the search should start no further iteration.
     *
     * @param shareOfBest the fraction of all nodes that the best move has taken. A large fraction means that the other
     *     moves were easy to refute, so the decision is clear and deserves less time
     */
    public boolean hasMetTarget(double shareOfBest) {
        return targetNanos < Long.MAX_VALUE && System.nanoTime() - start >= targetNanos * (1.6 - 1.4 * shareOfBest);
    }

    /** Asks the search to stop soon. Any thread may call this method. */
    public void cancel() {
        cancelled = true;
    }

    /** Stops the search at once. Only the searching thread may call this method. */
    public void giveUp() {
        cancelled = true;
        spent = true;
    }

    /** Returns the node count for a reader on any thread. The count may be a few nodes out of date. */
    public long publishedNodes() {
        return publishedNodes.get();
    }

    /** Checks the deadline now. Call it around work that may take much longer than a node. */
    public void checkClock() {
        freeNodes = 0;
        spent |= isOverdue();
    }

    /** Checks the deadline at every node from now on, for a search whose nodes may be slow. */
    public void checkClockAtEveryNode() {
        clockMask = 0;
        freeNodes = 0;
    }

    /**
     * Counts one node and returns true, or returns false if the search must stop. After the first false, every later
     * answer is false too, unless a pause is ended.
     */
    public boolean allowsNode() {
        if (spent || nodes == mostNodes || ((nodes & clockMask) == 0 && isOverdue())) {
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
