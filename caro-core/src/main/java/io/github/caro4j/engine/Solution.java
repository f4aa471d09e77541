package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answer of a {@link Solver}. This is an immutable value. Two solutions are equal when all their methods return
 * equal values.
 */
public final class Solution {
    /** What the search established. */
    public enum Status {
        /** The side to move wins against every legal defence. */
        WIN,
        /** There is no win of the kind that was searched for. There may be a win of another kind. */
        NONE,
        /** A limit ran out, or the thread was interrupted. See also {@link Solution#noWinWithinDepth}. */
        UNKNOWN
    }

    private final Status status;
    private final List<Cell> line;

    private final long nodes;
    private final boolean noWinWithinDepth;

    Solution(Status status, List<Cell> line, long nodes, boolean noWinWithinDepth) {
        this.status = status;
        this.line = List.copyOf(line);
        this.nodes = nodes;
        this.noWinWithinDepth = noWinWithinDepth;
    }

    /** {@return what the search established} */
    public Status status() {
        return status;
    }

    /**
     * {@return the winning line, which is empty unless the status is {@code WIN}} The line holds legal moves of both
     * sides in turn, and ends with the winning move. It shows the longest defence that was found. Only
     * {@link Solver#shortestByFours} promises the shortest win.
     */
    public List<Cell> line() {
        return line;
    }

    /**
     * {@return whether it is proved that there is no win within the depth limit} Use this to answer the question "is
     * there a win within n plies?". It is true when the status is {@code NONE}. It is also true when the status is
     * {@code UNKNOWN} only because of the depth limit, and a longer win may then exist.
     *
     * @since 2.0
     */
    public boolean noWinWithinDepth() {
        return noWinWithinDepth;
    }

    /**
     * {@return the number of positions searched}
     *
     * @since 2.0
     */
    public long nodes() {
        return nodes;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Solution that
                && status == that.status
                && line.equals(that.line)
                && nodes == that.nodes
                && noWinWithinDepth == that.noWinWithinDepth;
    }

    @Override
    public int hashCode() {
        return Objects.hash(status, line, nodes);
    }

    @Override
    public String toString() {
        return line.isEmpty() ? status.name() : status + " " + line;
    }
}
