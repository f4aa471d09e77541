package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Finding;
import java.util.Collections;
import java.util.List;

/** What an {@link Engine} makes of a position. Immutable. */
public final class Analysis {
    private final Finding finding;
    private final Score score;
    private final Board board;

    Analysis(Board board, Finding finding) {
        this.board = board;
        this.finding = finding;
        this.score = new Score(board.sideToMove(), finding.value());
    }

    /** {@return the move to play, which is legal} */
    public Cell bestMove() {
        return finding.line().get(0);
    }

    /** {@return how good the position is for the side to move} */
    public Score score() {
        return score;
    }

    /** {@return the expected play: legal moves of both sides in turn, from the best move on} It may stop short of a forced win. */
    public List<Cell> line() {
        return Collections.unmodifiableList(score.forcedWinner()
                .map(winner -> Solver.completed(board, finding.line(), winner))
                .orElse(finding.line()));
    }

    /** {@return the last iteration that was completed, in plies; 0 if the limits allowed none} */
    public int depth() {
        return finding.depth();
    }

    /** {@return the number of positions searched} */
    public long nodes() {
        return finding.nodes();
    }

    @Override
    public String toString() {
        return "depth " + depth() + ", " + score + ", " + nodes() + " nodes, " + line();
    }
}
