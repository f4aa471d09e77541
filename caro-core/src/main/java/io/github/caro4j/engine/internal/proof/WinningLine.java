package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;

/** Carries a search's line on to the winning move, since a search stops as soon as the win is certain. */
public final class WinningLine {
    private final Tactics tactics;
    private final PatternBoard board;
    private final MoveOrdering ordering;

    public WinningLine(Tactics tactics, MoveOrdering ordering) {
        this.tactics = tactics;
        this.ordering = ordering;
        board = tactics.board;
    }

    /**
     * The line stays short if the budget does not reach. One that ends in a four that nothing stops needs no budget.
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

    /** Tells whether the game goes on. A winning move is not played, since the board must not be finished. */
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
        int[] line = new ThreatSearch(tactics, ordering, budget, Integer.MAX_VALUE, ThreatSearch.Reach.THREES).solve();
        board.legality.spendFrom(outer);
        return line;
    }

    /** The legal cell on which the winner would make most, and of those the likeliest. */
    private int[] lastStand() {
        int winner = board.side() ^ 1;
        MoveStack moves = tactics.moves;
        MovePicker picker = new MovePicker(tactics, ordering);
        int start = moves.size();
        picker.listEmptyCells();
        picker.score(start);
        moves.sort(start);
        int best = -1;
        int most = -1;
        for (int i = start; i < moves.size(); i++) {
            int cell = moves.cell(i);
            int threat = tactics.isWinning(winner, cell) ? Kind.COUNT : board.kind(winner, cell);
            if (threat > most && board.legality.isLegal(board.side(), cell)) {
                best = cell;
                most = threat;
            }
        }
        moves.truncate(start);
        return new int[] {best};
    }
}
