package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.search.SearchResult;
import java.util.Collections;
import java.util.List;

/** What an {@link Engine} makes of a position. Immutable. */
public final class Analysis {
    private final SearchResult result;
    private final Score score;
    private final Board board;

    Analysis(Board board, SearchResult result) {
        this.board = board;
        this.result = result;
        this.score = new Score(board.sideToMove(), result.value());
    }

    /** {@return the move to play, which is legal} */
    public Cell bestMove() {
        return result.line().get(0);
    }

    /** {@return how good the position is for the side to move} */
    public Score score() {
        return score;
    }

    /** {@return the expected play: legal moves of both sides in turn, from the best move on} It may stop short of a forced win. */
    public List<Cell> line() {
        return Collections.unmodifiableList(score.forcedWinner()
                .map(winner -> Solver.completed(board, result.line(), winner))
                .orElse(result.line()));
    }

    /** {@return the last iteration that was completed, in plies; 0 if the limits allowed none} */
    public int depth() {
        return result.depth();
    }

    /** {@return the number of positions searched} */
    public long nodes() {
        return result.nodes();
    }

    @Override
    public String toString() {
        return "depth " + depth() + ", " + score + ", " + nodes() + " nodes, " + line();
    }
}
