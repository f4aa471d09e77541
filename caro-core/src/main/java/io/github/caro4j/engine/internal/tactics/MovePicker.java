package io.github.caro4j.engine.internal.tactics;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import java.util.function.IntPredicate;

/**
 * Generates moves, and pushes them on the {@link MoveStack}. Unless a method says otherwise, the moves may be illegal,
 * and have no score until {@link #score} is called.
 */
public final class MovePicker {
    private static final int FEW_CANDIDATES = 16;

    public final Tactics tactics;
    private final PatternBoard board;
    private final MoveStack moves;
    public final LineThreats lines;
    private final MoveOrdering ordering;

    public MovePicker(Tactics tactics, MoveOrdering ordering) {
        this.ordering = ordering;
        this.tactics = tactics;
        board = tactics.board;
        moves = tactics.moves;
        lines = new LineThreats(tactics);
    }

    /** Lists the candidates, which are the cells where either side would make a two or better. */
    public void listCandidates() {
        for (int word = board.firstWord; word <= board.lastWord; word++) {
            long candidates = 0;
            for (long rest = board.touched[word]; rest != 0; rest &= rest - 1) {
                candidates |= rest & -rest & board.candidateMask(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
            }
            moves.addAll(word * Long.SIZE, candidates);
        }
    }

    /**
     * Returns whether the <em>idle</em> moves, which are the empty cells that are not candidates, are worth a search
     * too. That is so when there are few of them. It is also so when an opaque restriction leaves few candidates,
     * because the side to move may then need a waiting move.
     *
     * @param start the index from which the candidates are listed
     */
    public boolean needsIdleMoves(int start, int few) {
        int candidates = moves.size() - start;
        return board.empties() - candidates <= few || (board.legality.isOpaque() && candidates < FEW_CANDIDATES);
    }

    /** Lists the cells where the side to move would make a three or better. */
    public void listThreats() {
        for (int cell = board.nextTouched(0); cell >= 0; cell = board.nextTouched(cell + 1)) {
            int best = Combination.bestShape(board.shapes(board.side(), cell));
            if (best >= Shape.OPEN_THREE || (best >= Shape.CLOSED_THREE && lines.isHiddenThree(board.side(), cell))) {
                moves.add(cell, 0);
            }
        }
    }

    /** Lists the legal candidates or, if there is none, all the legal moves. */
    public void listSomeLegalMoves() {
        int start = moves.size();
        listCandidates();
        tactics.keepLegal(start);
        if (moves.size() == start) {
            listIdleCells();
            tactics.keepLegal(start);
        }
    }

    /** Lists the empty cells that are not candidates. */
    public void listIdleCells() {
        listEmptyCells(cell -> !board.isCandidate(cell));
    }

    public void listEmptyCells(IntPredicate wanted) {
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            if (wanted.test(cell)) {
                moves.add(cell, 0);
            }
        }
    }

    public void score(int start) {
        ordering.score(moves, start);
    }
}
