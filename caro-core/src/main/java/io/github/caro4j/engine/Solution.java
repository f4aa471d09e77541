package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import java.util.List;

/** A {@link Solver}'s answer. Immutable. */
public final class Solution {
    /** What the search established. */
    public enum Status {
        /** The side to move wins against every legal defence. */
        WIN,
        /** There is no win of the kind that was searched for. There may be one of another kind. */
        NONE,
        /** A limit ran out, or the thread was interrupted. */
        UNKNOWN
    }

    private final Status status;
    private final List<Cell> line;

    Solution(Status status, List<Cell> line) {
        this.status = status;
        this.line = List.copyOf(line);
    }

    /** {@return what the search established} */
    public Status status() {
        return status;
    }

    /**
     * {@return legal moves of both sides in turn, ending with the winning one; empty unless the status is {@code WIN}} It
     * shows the longest defence that was found. Only {@link Solver#shortestByFours} gives the shortest win.
     */
    public List<Cell> line() {
        return line;
    }

    @Override
    public String toString() {
        return line.isEmpty() ? status.name() : status + " " + line;
    }
}
