package io.github.caro4j.engine;

import io.github.caro4j.Cell;
import io.github.caro4j.Position;
import io.github.caro4j.engine.internal.search.SearchResult;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The result of an {@link Engine}'s search: a move, its score, and the play that is expected to follow. This is an
 * immutable value. Two analyses are equal when their lines, scores, depths and node counts are equal.
 */
public final class Analysis {
    private final SearchResult result;
    private final Score score;

    private Analysis(Position position, SearchResult result) {
        this.result = result;
        score = new Score(position, result.value());
    }

    static List<Analysis> allOf(Position position, List<SearchResult> results) {
        return List.copyOf(
                results.stream().map(result -> new Analysis(position, result)).collect(Collectors.toList()));
    }

    /** {@return the move to play, which is always legal} */
    public Cell bestMove() {
        return result.line().get(0);
    }

    /** {@return how good the position is for the side to move} */
    public Score score() {
        return score;
    }

    /**
     * {@return the expected play, also called the principal variation} It starts with the best move, and holds legal
     * moves of both sides in turn. It may be shorter than the depth, and it may end before a forced win is complete.
     */
    public List<Cell> line() {
        return List.copyOf(result.line());
    }

    /**
     * {@return the depth of the last iteration that the search completed, in plies} A ply is one move by one side. The
     * depth is 0 if the limits allowed no complete iteration, and the score may then be only a static evaluation.
     */
    public int depth() {
        return result.depth();
    }

    /** {@return the number of positions that were searched} */
    public long nodes() {
        return result.nodes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Analysis that && result.equals(that.result) && score.equals(that.score);
    }

    @Override
    public int hashCode() {
        return result.hashCode();
    }

    @Override
    public String toString() {
        return "depth " + depth() + ", " + score + ", " + nodes() + " nodes, " + line();
    }
}
