package io.github.caro4j.benchmarks.trainer.selfplay;

import io.github.caro4j.Board;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.CurrentlySearching;
import io.github.caro4j.engine.internal.search.LazySmp;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.SharedState;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.engine.internal.search.TranspositionTable;

/** The search with an evaluation of the trainer's choice, for one game. */
public final class Searcher {
    private final Evaluators evaluators;
    private final TranspositionTable table;
    private final SearchParams params;
    private final long salt;

    public Searcher(Evaluators evaluators, SearchParams params, long memory, long salt) {
        this.evaluators = evaluators;
        this.params = params;
        this.salt = salt;
        table = new TranspositionTable(memory);
    }

    SearchResult search(Board board, long nodes, int noise) {
        return search(board, new Budget(Long.MAX_VALUE, nodes), salt, noise, Task.VALUE);
    }

    /** What this finds stays out of the other searches. */
    SearchResult searchApart(Board board, long nodes, int noise) {
        return search(board, new Budget(Long.MAX_VALUE, nodes), ~salt, noise, Task.MOVE);
    }

    public SearchResult choose(Board board, Budget budget, int noise) {
        return search(board, budget, salt, noise, Task.MOVE);
    }

    private SearchResult search(Board board, Budget budget, long key, int noise, Task task) {
        PatternBoard state = new PatternBoard(board);
        Evaluator evaluator = evaluators.of(board, state);
        SharedState shared =
                new SharedState(table, new CurrentlySearching(1), params, key, noise, SharedState.ALL_FOURS);
        return LazySmp.search(
                        1, budget, shared, own -> new RootSearch(state, evaluator, own, shared, task), found -> {})
                .get(0);
    }
}
