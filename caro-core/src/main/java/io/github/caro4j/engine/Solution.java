package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Solver}'s answer. An immutable value: solutions are equal when all that their methods tell is. */
public final class Solution {
    /** What the search established. */
    public enum Status {
        /** The side to move wins against every legal defence. */
        WIN,
        /** There is no win of the kind that was searched for. There may be one of another kind. */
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
     * {@return legal moves of both sides in turn, ending with the winning one; empty unless the status is {@code WIN}}
     * It shows the longest defence that was found. Only {@link Solver#shortestByFours} gives the shortest win.
     */
    public List<Cell> line() {
        return line;
    }

    /**
     * {@return whether it is proved that no win fits the limit on depth} That answers "is there a win within n plies?".
     * It holds with {@code NONE}, and with an {@code UNKNOWN} that the depth alone caused, where a longer win may
     * exist.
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
