package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.Novice;
import io.github.caro4j.engine.internal.search.RootSearch;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.TranspositionTable;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The computer opponent. It searches on the caller's thread and starts none of its own. Interrupting that thread ends the
 * search with the best move so far, and leaves the interrupt flag set.
 *
 * <p>An engine may be reused across games, rules and sizes, and handed from thread to thread, but runs one search at a
 * time. It remembers earlier searches: engines built alike with the same seed answer the same calls with the same moves,
 * as long as time is not the limit.
 */
public final class Engine implements Bot {
    private final Level level;
    private final long seed;
    private final TranspositionTable table;
    private final AtomicBoolean searching = new AtomicBoolean();

    // Rules and size are not in a position's hash, so each change of them gets a new part of the table's key space.
    private List<Object> setting = List.of();
    private long settings;

    private Engine(Level level, long seed, long memory) {
        this.level = level;
        this.seed = seed;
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

    private Analysis search(Board board, Limits limits, boolean needsValue, Consumer<Analysis> progress) {
        Budget budget = requireNonNull(limits, "limits is null").start(level.nodes);
        PatternBoard state = Solver.stateOf(board);
        if (!searching.compareAndSet(false, true)) {
            throw new IllegalStateException("this engine is already searching: use an engine for each thread");
        }
        try {
            long salt = saltFor(board);
            Evaluator evaluator = new LinearEvaluator(state, LinearWeights.FITTED);

            int glance = level == Level.BEGINNER ? Novice.choose(state, evaluator, salt) : -1;
            if (glance >= 0) {
                Analysis analysis =
                        new Analysis(board, new SearchResult(List.of(state.cellAt(glance)), evaluator.value(), 0, 0));
                progress.accept(analysis);
                return analysis;
            }
            RootSearch search = new RootSearch(state, evaluator, table, budget, salt, level.noise);
            int depth = limits.depth().orElse(Integer.MAX_VALUE);
            return new Analysis(
                    board, search.run(depth, needsValue, found -> progress.accept(new Analysis(board, found))));
        } finally {
            searching.set(false);
        }
    }

    private long saltFor(Board board) {
        List<Object> now = List.of(board.rules(), board.width(), board.height());
        if (!now.equals(setting)) {
            setting = now;
            settings++;
        }
        return Mixer.mix(Mixer.mix(seed) + settings);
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
