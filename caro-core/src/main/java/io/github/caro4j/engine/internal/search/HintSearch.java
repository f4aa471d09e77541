package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import org.jspecify.annotations.Nullable;

/**
 * Runs the engine's search to suggest moves to a solver. That search sees many wins sooner than a proof does, because
 * it evaluates positions. It prunes some defences, though, so its moves are only hints that the solver must prove.
 */
public final class HintSearch {
    private static final int MEMORY = 8 << 20;

    public final Evaluator evaluator;

    private final PatternBoard board;
    private final Task task;
    private final TranspositionTable table = new TranspositionTable(MEMORY);
    private int firstMove = PatternBoard.NO_CELL;
    private boolean decided;

    /** Prepares a search. The evaluator must be that of the board. If a first move is given, it must be legal. */
    public HintSearch(PatternBoard board, Evaluator evaluator, @Nullable Cell first) {
        this.evaluator = evaluator;
        this.board = board;
        task = new Task(Integer.MAX_VALUE, 1, first);
    }

    /**
     * Searches until it sees a win for either side, or the budget is spent. The next call reuses the transposition
     * table. The board must be at its start.
     */
    public void search(Budget budget) {
        if (decided) {
            return;
        }
        SharedState shared = new SharedState(
                table,
                new CorrectionHistory(),
                new CurrentlySearching(1),
                SearchParams.fitted(),
                0,
                0,
                SharedState.ALL_FOURS);
        SearchResult found = new RootSearch(board, evaluator, budget, shared, task)
                .run(best -> {
                    if (Values.isDecided(best.get(0).value())) {
                        budget.pauseAfter(0);
                    }
                })
                .get(0);
        decided = Values.isDecided(found.value());
        firstMove = Values.isWin(found.value()) ? board.indexOf(found.line().get(0)) : PatternBoard.NO_CELL;
    }

    /** Returns the move by which the side to move seems to win the board's current position, or {@code NO_CELL}. */
    public int winningMove() {
        if (board.ply() == 0) {
            return firstMove;
        }
        long entry = table.probe(board.key());
        return TranspositionTable.isBound(entry, TranspositionTable.LOWER)
                        && Values.isWin(TranspositionTable.value(entry, 0))
                ? TranspositionTable.move(entry)
                : PatternBoard.NO_CELL;
    }
}
