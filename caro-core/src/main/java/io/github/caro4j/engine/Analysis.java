package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import io.github.caro4j.Position;
import io.github.caro4j.engine.internal.search.SearchResult;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Engine} makes of a position. An immutable value: analyses are equal when line, score, depth and nodes
 * are.
 */
public final class Analysis {
    private final List<Cell> line;
    private final Score score;
    private final int depth;
    private final long nodes;

    Analysis(Position position, SearchResult result) {
        line = List.copyOf(result.line());
        score = new Score(position, result.value());
        depth = result.depth();
        nodes = result.nodes();
    }

    /** {@return the move to play, which is legal} */
    public Cell bestMove() {
        return line.get(0);
    }

    /** {@return how good the position is for the side to move} */
    public Score score() {
        return score;
    }

    /**
     * {@return the expected play: legal moves of both sides in turn, from the best move on} It may be shorter than the
     * depth, and stop short of a forced win.
     */
    public List<Cell> line() {
        return line;
    }

    /**
     * {@return the last iteration that was completed, in plies; 0 if the limits allowed none} The score may then be a
     * mere estimate of the position.
     */
    public int depth() {
        return depth;
    }

    /** {@return the number of positions searched} */
    public long nodes() {
        return nodes;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Analysis that
                && line.equals(that.line)
                && score.equals(that.score)
                && depth == that.depth
                && nodes == that.nodes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(line, score, depth, nodes);
    }

    @Override
    public String toString() {
        return "depth " + depth() + ", " + score + ", " + nodes() + " nodes, " + line();
    }
}
