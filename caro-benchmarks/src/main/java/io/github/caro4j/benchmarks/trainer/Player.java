package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.TranspositionTable;

/** The search with an evaluation of the trainer's choice, for one game. */
final class Player {
    private final Evaluations evaluations;
    private final TranspositionTable table;
    private final long salt;

    Player(Evaluations evaluations, long memory, long salt) {
        this.evaluations = evaluations;
        this.salt = salt;
        table = new TranspositionTable(memory);
    }

    SearchResult search(Game game, long nodes, int noise) {
        return search(game, new Budget(Long.MAX_VALUE, nodes), salt, noise, true);
    }

    SearchResult searchApart(Game game, long nodes, int noise) {
        return search(game, new Budget(Long.MAX_VALUE, nodes), ~salt, noise, true);
    }

    Cell choose(Game game, Budget budget, int noise) {
        return search(game, budget, salt, noise, false).line().get(0);
    }

    private SearchResult search(Game game, Budget budget, long key, int noise, boolean needsValue) {
        PatternBoard state =
                game.board().rules().restrictions().isEmpty() ? withLastMoves(game) : new PatternBoard(game.board());
        return new RootSearch(state, evaluations.of(game.board(), state), table, budget, key, noise)
                .run(Integer.MAX_VALUE, needsValue, progress -> {});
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
