package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.Claims;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.Shared;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.engine.internal.search.Team;
import io.github.caro4j.engine.internal.search.TranspositionTable;
import io.github.caro4j.engine.internal.search.Tuning;

/** The search with an evaluation of the trainer's choice, for one game. */
final class Player {
    private final Evaluators evaluators;
    private final TranspositionTable table;
    private final Tuning tuning;
    private final long salt;

    Player(Evaluators evaluators, Tuning tuning, long memory, long salt) {
        this.evaluators = evaluators;
        this.tuning = tuning;
        this.salt = salt;
        table = new TranspositionTable(memory);
    }

    SearchResult search(Game game, long nodes, int noise) {
        return search(game, new Budget(Long.MAX_VALUE, nodes), salt, noise, Task.VALUE);
    }

    /** What this finds stays out of the other searches. */
    SearchResult searchApart(Game game, long nodes, int noise) {
        return search(game, new Budget(Long.MAX_VALUE, nodes), ~salt, noise, Task.MOVE);
    }

    SearchResult choose(Game game, Budget budget, int noise) {
        return search(game, budget, salt, noise, Task.MOVE);
    }

    private SearchResult search(Game game, Budget budget, long key, int noise, Task task) {
        PatternBoard state = new PatternBoard(game.board());
        Evaluator evaluator = evaluators.of(game.board(), state);
        Shared shared = new Shared(table, new Claims(1), tuning, key, noise);
        return Team.search(1, budget, shared, own -> new RootSearch(state, evaluator, own, shared, task), found -> {})
                .get(0);
    }

    /** The last two moves are played on the state, since a move's ordering score depends on them. */
    static PatternBoard withLastMoves(Game game) {
        PatternBoard state = new PatternBoard(game.goTo(game.ply() - 2).board());
        game.history()
                .moves()
                .subList(game.ply() - 2, game.ply())
                .forEach(move -> state.play(state.indexOf(move.cell())));
        state.forgetMoves();
        return state;
    }
}
