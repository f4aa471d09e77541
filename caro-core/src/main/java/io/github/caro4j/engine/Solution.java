package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import java.util.List;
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

    /** The fields are in a private record, which supplies equals and hashCode but no public constructor. */
    private record Fields(Status status, List<Cell> line, long nodes, boolean noWinWithinDepth) {}

    private final Fields fields;

    Solution(Status status, List<Cell> line, long nodes, boolean noWinWithinDepth) {
        fields = new Fields(status, List.copyOf(line), nodes, noWinWithinDepth);
    }

    /** {@return what the search established} */
    public Status status() {
        return fields.status;
    }

    /**
     * {@return the winning line, which is empty unless the status is {@code WIN}} The line holds legal moves of both
     * sides in turn, and ends with the winning move. It shows the longest defence that was found. Only
     * {@link Solver#shortestByFours} promises the shortest win.
     */
    public List<Cell> line() {
        return fields.line;
    }

    /**
     * {@return whether it is proved that there is no win within the depth limit} Use this to answer the question "is
     * there a win within n plies?". It is true when the status is {@code NONE}. It is also true when the status is
     * {@code UNKNOWN} only because of the depth limit, and a longer win may then exist.
     *
     * @since 2.0
     */
    public boolean noWinWithinDepth() {
        return fields.noWinWithinDepth;
    }

    /**
     * {@return the number of positions searched}
     *
     * @since 2.0
     */
    public long nodes() {
        return fields.nodes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Solution that && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return line().isEmpty() ? status().name() : status() + " " + line();
    }
}
