package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.engine.internal.search.Novice;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.TranspositionTable;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The computer opponent. It searches on the caller's thread and starts none of its own. Interrupting that thread ends
 * the search with the best move so far, and leaves the interrupt flag set.
 *
 * <p>An engine may be reused across games, rules and sizes, and handed from thread to thread, but runs one search at a
 * time. It remembers earlier searches: engines built alike with the same seed answer the same calls with the same
 * moves, as long as time is not the limit.
 *
 * <p>{@code choose} and {@code act} vary their play from game to game by a little noise, more at the lower levels. A
 * position with no more stones than the one before starts a new game. {@code analyse} has no noise, and does not depend
 * on the seed.
 */
public final class Engine implements Bot {
    private final Level level;
    private final long seed;
    private final TranspositionTable table;

    private final Evaluators evaluators;

    private final AtomicBoolean searching = new AtomicBoolean();

    // Rules and size are not in a position's hash, so each change of them gets a new part of the table's key space.
    private List<Object> setting = List.of();
    private long settings;

    private int lastStones;
    private long games;
    private long openingActions;

    private Engine(Level level, long seed, long memory) {
        this.level = level;
        this.seed = seed;
        this.evaluators = new Evaluators(level == Level.MASTER);
        this.table = new TranspositionTable(memory);
    }

    /**
     * {@return an engine whose games vary}
     *
     * @param level how well it plays
     */
    public static Engine of(Level level) {
        return builder().level(level).build();
    }

    /** {@return a builder, at first for {@code MASTER} with no seed} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@return a move, within the level's own limits}
     *
     * @param board the position
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    public Cell choose(Board board) {
        return choose(board, level.ownLimits());
    }

    /**
     * {@return a move} It comes early if there is nothing to decide.
     *
     * @param board the position
     * @param limits when to stop; a level below {@code MASTER} keeps to its own node limit as well
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    @Override
    public Cell choose(Board board, Limits limits) {
        return search(board, limits, false, analysis -> {}).bestMove();
    }

    /**
     * {@return a legal action for the seat to act} It proposes even positions that vary, takes the better colour, declares
     * no more offers than it has good fifth moves, offers its best, and picks the offer that is worst for the opponent. It
     * never passes.
     *
     * @param game the game
     * @param limits for this one action, whose searches share them
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    @Override
    public SeatAction act(SeatedGame game, Limits limits) {
        Allowance allowance = new Allowance(limits);
        Options options = new Options(game);
        if (!game.isOpening()) {
            return new SeatAction.Place(choose(options.board, limits));
        }
        Patterns.of(options.board.rules());
        return new SearchedOpenings(this::analyse, allowance, new Random(Mixer.mix(Mixer.mix(seed) + ++openingActions)))
                .act(options);
    }

    /**
     * {@return the best move with its score and line}
     *
     * @param board the position
     * @param limits as for {@link #choose(Board, Limits)}
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    public Analysis analyse(Board board, Limits limits) {
        return analyse(board, limits, analysis -> {});
    }

    /**
     * {@return the best move with its score and line}
     *
     * @param board the position
     * @param limits as for {@link #choose(Board, Limits)}
     * @param progress is called on the searching thread after each iteration, and last with the result; what it throws
     *     ends the search and reaches the caller
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    public Analysis analyse(Board board, Limits limits, Consumer<Analysis> progress) {
        return search(board, limits, true, requireNonNull(progress, "progress is null"));
    }

    private Analysis search(Board board, Limits limits, boolean analysing, Consumer<Analysis> progress) {
        Budget budget = requireNonNull(limits, "limits is null").start(level.nodes);
        PatternBoard state = Solver.stateOf(board, budget);
        if (!searching.compareAndSet(false, true)) {
            throw new IllegalStateException("this engine is already searching: use an engine for each thread");
        }
        try {
            Side mover = board.sideToMove();
            long salt = analysing ? saltOfSetting(board) : saltOfGame(board);
            Evaluator evaluator = evaluators.of(board, state);
            int glance = level == Level.BEGINNER && !analysing ? Novice.choose(state, evaluator, salt) : -1;
            if (glance >= 0) {
                return new Analysis(mover, new SearchResult(List.of(state.cellAt(glance)), evaluator.value(), 0, 0));
            }
            RootSearch search = new RootSearch(state, evaluator, table, budget, salt, analysing ? 0 : level.noise);
            int depth = limits.depth().orElse(Integer.MAX_VALUE);
            return new Analysis(
                    mover, search.run(depth, analysing, found -> progress.accept(new Analysis(mover, found))));
        } finally {
            searching.set(false);
        }
    }

    private long saltOfSetting(Board board) {
        List<Object> now = List.of(board.rules(), board.width(), board.height());
        if (!now.equals(setting)) {
            setting = now;
            settings++;
        }
        return Mixer.mix(settings);
    }

    /** It seeds the noise, and keeps what the table holds with that noise from other games and from analysis. */
    private long saltOfGame(Board board) {
        games += board.stoneCount() <= lastStones ? 1 : 0;
        lastStones = board.stoneCount();
        return Mixer.mix(Mixer.mix(seed ^ saltOfSetting(board)) + games);
    }

    /** Sets up an {@link Engine}. Not thread-safe; it can be used again after {@link #build()}. */
    public static final class Builder {
        private static final long LEAST_MEMORY = 1024;

        private Level level = Level.MASTER;
        private @Nullable Long seed;
        private @Nullable Long memory;

        private Builder() {}

        /**
         * Sets how well the engine plays.
         *
         * @param level the level
         * @return this builder
         */
        public Builder level(Level level) {
            this.level = requireNonNull(level, "level is null");
            return this;
        }

        /**
         * Makes the engine's games repeatable. Other seeds give other games.
         *
         * @param seed any number
         * @return this builder
         */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * Sets the size of the table in which the engine remembers positions. The default is 32 MiB for {@code MASTER} and
         * at most 1 MiB for the other levels.
         *
         * @param bytes the most to use; it is rounded down to a power of two
         * @return this builder
         * @throws IllegalArgumentException if it is less than 1,024
         */
        public Builder memory(long bytes) {
            if (bytes < LEAST_MEMORY) {
                throw new IllegalArgumentException("an engine needs at least " + LEAST_MEMORY + " bytes, not " + bytes);
            }
            this.memory = bytes;
            return this;
        }

        /** {@return a new engine, with its table allocated} */
        public Engine build() {
            return new Engine(
                    level, seed != null ? seed : new Random().nextLong(), memory != null ? memory : level.memory);
        }
    }
}
