package io.github.caro4j.engine.internal.search;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win on behalf of a solver. The search sees many wins sooner than a proof does, since it judges positions.
 * It passes over some defences, though, so its moves are only hints.
 */
public final class Scout {
    private static final int MEMORY = 8 << 20;

    public final Evaluator evaluator;

    private final PatternBoard board;
    private final Task task;
    private final TranspositionTable table = new TranspositionTable(MEMORY);
    private int firstMove = PatternBoard.NO_CELL;
    private boolean decided;

    /** The evaluator must follow the board. A first move, if there is one, must be legal. */
    public Scout(PatternBoard board, Evaluator evaluator, @Nullable Cell first) {
        this.evaluator = evaluator;
        this.board = board;
        task = new Task(Integer.MAX_VALUE, 1, first);
    }

    /** Goes on from what it has learnt, until it sees either side win. The board must be at its start. */
    public void search(Budget budget) {
        if (decided) {
            return;
        }
        SharedState shared =
                new SharedState(table, new CurrentlySearching(1), SearchParams.fitted(), 0, 0, SharedState.ALL_FOURS);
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

    /** The move by which the side to move seems to win the board's present position, or {@code NO_CELL}. */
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
