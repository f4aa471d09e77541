package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.ThreatSearch.Reach;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;

/**
 * Extends a search's line up to the winning move. A search stops as soon as the win is certain, but a user wants to see
 * the whole line.
 */
public record WinningLine(PatternBoard board, Tactics tactics, MoveOrdering ordering) {
    /**
     * Returns the moves followed by the rest of the win. The line stays incomplete if the budget runs out. A line that
     * ends with a four that nothing stops needs no budget.
     */
    public List<Cell> complete(int[] moves, int winner, Budget budget) {
        int start = board.ply();
        List<Cell> line = new ArrayList<>();
        int[] next = moves;
        while (next.length > 0 && play(next, line)) {
            next = board.side() == winner ? attack(budget) : lastStand();
        }
        board.undoTo(start);
        return line;
    }

    /**
     * Plays the moves and adds them to the line. Returns whether the game goes on. A winning move is added but not
     * played, because the mirror board cannot go on from a finished game.
     */
    private boolean play(int[] moves, List<Cell> line) {
        for (int move : moves) {
            line.add(board.cellAt(move));
            if (tactics.isWinning(board.side(), move)) {
                return false;
            }
            board.play(move);
        }
        return board.legality.hasLegalMove(board.side());
    }

    private int[] attack(Budget budget) {
        int win = tactics.winningCell(board.side());
        if (win >= 0) {
            return new int[] {win};
        }
        Budget outer = board.legality.spendFrom(budget);
        int[] line = new ThreatSearch(tactics, ordering, budget, Integer.MAX_VALUE, Reach.THREES, null).solve();
        board.legality.spendFrom(outer);
        return line;
    }

    /**
     * Chooses a natural move for the loser: the legal cell on which the winner would make the strongest threat. The
     * ordering score breaks ties.
     */
    private int[] lastStand() {
        int winner = board.side() ^ 1;
        MoveStack moves = tactics.moves;
        MovePicker picker = new MovePicker(tactics, ordering);
        int start = moves.size();
        picker.listSomeLegalMoves();
        picker.score(start);
        int best = moves.bestBy(start, cell -> tactics.isWinning(winner, cell) ? Kind.COUNT : board.kind(winner, cell));
        moves.truncate(start);
        return new int[] {best};
    }
}
