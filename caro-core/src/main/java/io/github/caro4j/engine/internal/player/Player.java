package io.github.caro4j.engine.internal.player;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Dice;
import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.CorrectionHistory;
import io.github.caro4j.engine.internal.search.CurrentlySearching;
import io.github.caro4j.engine.internal.search.LazySmp;
import io.github.caro4j.engine.internal.search.Novice;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.SharedState;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.engine.internal.search.TranspositionTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The entry point to the search. {@code Engine} wraps a player that has the shipped weights and parameters. The trainer
 * makes players with other weights or parameters, so it tunes exactly the code that is shipped.
 *
 * <p>A player keeps its transposition table from one call to the next. Every key in the table is XORed with a
 * <em>salt</em>. Searches with different salts do not see each other's entries, so the table never has to be emptied
 * between games. A player is not thread-safe.
 */
public final class Player {
    private final Strength strength;
    public final Evaluators evaluators;
    private final SearchParams params;
    private final TranspositionTable table;
    private final int threads;
    private final long seed;

    // The rules and board size of the last search, and how often they have changed.
    private List<Object> setting = List.of();
    private long settingChanges;

    // The corrections, and the salt and stone count of the last search. Those two numbers show whether the next search
    // continues the same game.
    private @Nullable CorrectionHistory corrections;
    private long saltOfCorrections;
    private int stonesAtLastSearch;

    private int stonesAtLastChoice;
    private long gamesStarted;

    /** The position after this player's last move. A comparison with it reveals the opponent's reply. */
    private @Nullable Board afterOwnMove;

    /** Makes a player whose transposition table takes at most {@code memory} bytes. */
    public Player(Strength strength, Evaluators evaluators, SearchParams params, long memory, int threads, long seed) {
        this.strength = strength;
        this.evaluators = evaluators;
        this.params = params;
        this.table = new TranspositionTable(memory);
        this.threads = threads;
        this.seed = seed;
    }

    /** Forgets all earlier searches and games. */
    public void clear() {
        table.clear();
        corrections = null;
        setting = List.of();
        settingChanges = 0;
        stonesAtLastChoice = 0;
        gamesStarted = 0;
        afterOwnMove = null;
    }

    /**
     * Chooses a move, with the noise and the errors of this player's strength. The result's line holds only that move.
     * Its depth is 0 if the move was chosen without a search, and its value then has no meaning.
     */
    public SearchResult choose(Board board, Budget budget, int mostDepth) {
        PatternBoard state = PatternBoard.forSearch(board, budget);
        long salt = saltOfGame(board);
        Novice novice = new Novice(state, new LinearOrdering(state, LinearWeights.FITTED));
        int move = new Dice(~state.key() ^ salt).comesUp(strength.percentUnsearched())
                ? novice.choose(strength.errors(), opponentsLastMove(board, state), salt)
                : novice.openFour();
        SearchResult found = new SearchResult(List.of(), 0, 0, 0);
        if (move == Novice.NO_CHOICE) {
            Task task = new Task(mostDepth, 0, null);
            found = search(board, state, budget, task, shared(board, salt, strength.noise()), results -> {})
                    .get(0);
            move = state.indexOf(found.line().get(0));
            if (!state.legality.metUndecidedMove()) {
                move = novice.insteadOfGivingUp(strength.percentUnsearched() == 100 ? novice.plainBlock(move) : move);
            }
        }
        afterOwnMove = strength.percentUnsearched() > 0 ? board.play(state.cellAt(move)) : null;
        state.recycle();
        return new SearchResult(List.of(state.cellAt(move)), found.value(), found.depth(), found.nodes());
    }

    /** A board has no history, so the last move is known only in a game that this player has been playing. */
    private int opponentsLastMove(Board board, PatternBoard state) {
        Mark opponent = board.sideToMove().opponent().mark();
        Set<Cell> added = new HashSet<>(board.cells(opponent));
        if (afterOwnMove != null) {
            afterOwnMove.cells(opponent).forEach(added::remove);
        }
        return added.size() == 1 ? state.indexOf(added.iterator().next()) : PatternBoard.NO_CELL;
    }

    /**
     * Searches a position and returns the best moves, the best first.
     *
     * @param noise the largest random error to add to an evaluation. With 0, the result does not depend on the seed
     * @param progress receives the best moves after each iteration
     */
    public List<SearchResult> analyse(
            Board board, Budget budget, Task task, int noise, Consumer<List<SearchResult>> progress) {
        PatternBoard state = PatternBoard.forSearch(board, budget);
        long salt = saltOfSetting(board) ^ (noise == 0 ? 0 : Mixer.mix(seed + noise));
        return search(board, state, budget, task, shared(board, salt, noise), progress);
    }

    /** Searches as {@link #analyse} does, and returns only the best move. */
    public SearchResult best(Board board, Budget budget, Task task, int noise) {
        return analyse(board, budget, task, noise, found -> {}).get(0);
    }

    private SharedState shared(Board board, long salt, int noise) {
        // The errors of one position help only in a later position of the same game.
        if (corrections == null || salt != saltOfCorrections || board.stoneCount() <= stonesAtLastSearch) {
            corrections = new CorrectionHistory();
        }
        saltOfCorrections = salt;
        stonesAtLastSearch = board.stoneCount();
        return new SharedState(
                table, corrections, new CurrentlySearching(threads), params, salt, noise, strength.foursPlies());
    }

    private List<SearchResult> search(
            Board board,
            PatternBoard state,
            Budget budget,
            Task task,
            SharedState shared,
            Consumer<List<SearchResult>> progress) {
        // The calling thread uses the board that is already built. Each helper thread builds a board of its own.
        Function<Budget, RootSearch> searchOfThread = share -> {
            PatternBoard own = share == budget ? state : PatternBoard.forSearch(board, share);
            return new RootSearch(own, evaluators.of(board, own), share, shared, task);
        };
        return LazySmp.search(threads, budget, shared, searchOfThread, progress);
    }

    /** A position's key leaves out the rules and the board size, so each change of either gets a new salt. */
    private long saltOfSetting(Board board) {
        List<Object> now = List.of(board.rules(), board.width(), board.height());
        if (!now.equals(setting)) {
            setting = now;
            settingChanges++;
        }
        return Mixer.mix(settingChanges);
    }

    /**
     * Returns a salt that changes with each game. The salt also seeds the noise, so the noisy values of one game never
     * reach another game or an analysis. A position with no more stones than the last one starts a new game.
     */
    private long saltOfGame(Board board) {
        gamesStarted += board.stoneCount() <= stonesAtLastChoice ? 1 : 0;
        stonesAtLastChoice = board.stoneCount();
        return Mixer.mix(Mixer.mix(seed ^ saltOfSetting(board)) + gamesStarted);
    }
}
