package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Dice;
import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.engine.internal.player.Player;
import io.github.caro4j.engine.internal.player.Strength;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.engine.internal.search.Task;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The computer opponent. It searches on the caller's thread, and on others only if built to. Interrupting the caller
 * ends the search with the best move so far, and leaves the interrupt flag set.
 *
 * <p>An engine may be reused across games, rules and sizes, and handed from thread to thread, but runs one search at a
 * time. It remembers earlier searches: engines built alike with the same seed answer the same calls with the same
 * moves, as long as time is not the limit and there is one thread.
 *
 * <p>{@code choose} and {@code act} vary their play from game to game by a little noise, more at the lower levels. A
 * position with no more stones than the one before starts a new game. {@code analyse}, {@code rank} and {@code rate}
 * have no noise, and do not depend on the seed.
 */
public final class Engine implements Bot {
    private final Strength strength;
    private final long seed;
    private final long memory;
    private final int threads;
    private final Player player;
    private final AtomicBoolean searching = new AtomicBoolean();

    /** The number of opening actions so far. It is mixed into the seed, so that the openings vary. */
    private long openingActions;

    private Engine(Strength strength, long seed, long memory, int threads) {
        this.strength = strength;
        this.seed = seed;
        this.memory = memory;
        this.threads = threads;
        Evaluators evaluators = Evaluators.shipped(strength.hasNetwork());
        player = new Player(strength, evaluators, SearchParams.fitted(), memory, threads, seed);
    }

    /**
     * {@return an engine whose games vary}
     *
     * @param level how well it plays
     */
    public static Engine of(Level level) {
        return builder().level(level).build();
    }

    /**
     * {@return an engine on the dial of twenty strengths, whose games vary} Each strength scores about 70% against the
     * one below. It is limited by nodes and chance and not by time, so it is the same on every machine. Strength 1
     * loses to a child who has just learnt the rules, and 20 takes up to a second a move.
     *
     * <p>The weaker ones overlook threats far from the last move, and long combinations. From strength 3 on, an engine
     * takes a five, blocks a four and makes an open four. Up to strength 10 it holds less than 1 MB.
     *
     * @param strength 1 to 20
     * @throws IllegalArgumentException if it is outside that range
     * @since 2.0
     */
    public static Engine ofStrength(int strength) {
        return builder().strength(strength).build();
    }

    /** {@return a builder, at first for {@code MASTER} with no seed} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@return a builder with this engine's strength, seed, memory and threads} What it builds remembers no search.
     *
     * @since 1.1
     */
    public Builder toBuilder() {
        Builder builder = builder().seed(seed).memory(memory).threads(threads);
        builder.strength = strength;
        return builder;
    }

    /**
     * Forgets earlier searches and games, so that the engine answers as it did when it was new.
     *
     * @throws IllegalStateException if this engine is searching
     * @since 2.0
     */
    public void clear() {
        claim();
        player.clear();
        openingActions = 0;
        searching.set(false);
    }

    private void claim() {
        if (!searching.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "this engine is already searching: use an engine for each thread, or an AsyncBot");
        }
    }

    /**
     * {@return a move, within the level's own limits}
     *
     * @param board the position
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    public Cell choose(Board board) {
        return choose(
                board, strength.isFull() ? Limits.ofTime(Duration.ofSeconds(1)) : Limits.ofNodes(strength.nodes()));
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
        return exclusively(
                limits,
                budget ->
                        player.choose(board, budget, limits.mostDepth()).line().get(0));
    }

    /**
     * {@return a legal action for the seat to act} It proposes even positions that vary, takes the better colour,
     * declares no more offers than it has good fifth moves, offers its best, and picks the offer that is worst for the
     * opponent. It never passes.
     *
     * @param game the game
     * @param limits for this one action, whose searches share them
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    @Override
    public SeatAction act(SeatedGame game, Limits limits) {
        SharedLimits shared = new SharedLimits(limits);
        OpeningOptions options = new OpeningOptions(game);
        if (!game.isOpening()) {
            return new SeatAction.Place(choose(options.board, limits));
        }
        Patterns.of(options.board.rules());
        Dice dice = new Dice(Mixer.mix(seed) + ++openingActions);
        return new SearchedOpenings(this::analyse, Evaluators.shipped(strength.hasNetwork()), shared, dice)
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
        requireNonNull(progress, "progress is null");
        return analyses(board, limits, 1, null, found -> progress.accept(found.get(0)))
                .get(0);
    }

    /**
     * {@return the best moves, the best first, each with its own score and line} They share the limits. Moves far from
     * all stones are left out, as are those that ignore a four which can be blocked and those that the limits leave no
     * time for, so there may be fewer than asked for.
     *
     * @param board the position
     * @param count the most moves to return
     * @param limits as for {@link #choose(Board, Limits)}
     * @throws IllegalArgumentException if the count is less than 1, the game is over, or the engine cannot play the
     *     rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    public List<Analysis> rank(Board board, int count, Limits limits) {
        return rank(board, count, limits, found -> {});
    }

    /**
     * {@return the best moves, as {@link #rank(Board, int, Limits)} gives them}
     *
     * @param board the position
     * @param count the most moves to return
     * @param limits as for {@link #choose(Board, Limits)}
     * @param progress as for {@link #analyse(Board, Limits, Consumer)}
     * @throws IllegalArgumentException if the count is less than 1, the game is over, or the engine cannot play the
     *     rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    public List<Analysis> rank(Board board, int count, Limits limits, Consumer<List<Analysis>> progress) {
        if (count < 1) {
            throw new IllegalArgumentException("the count of moves to rank must be at least 1, not " + count);
        }
        return analyses(board, limits, count, null, requireNonNull(progress, "progress is null"));
    }

    /**
     * {@return the analysis of one move: its score for the side that plays it, and a line that starts with it}
     *
     * @param board the position before the move
     * @param move any legal move
     * @param limits as for {@link #choose(Board, Limits)}
     * @throws io.github.caro4j.IllegalMoveException if the move is not legal, as none is once the game is over
     * @throws IllegalArgumentException if the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    public Analysis rate(Board board, Cell move, Limits limits) {
        requireNonNull(board, "board is null").play(move);
        return analyses(board, limits, 1, move, found -> {}).get(0);
    }

    private List<Analysis> analyses(
            Board board, Limits limits, int lines, @Nullable Cell only, Consumer<List<Analysis>> progress) {
        Task task = new Task(requireNonNull(limits, "limits is null").mostDepth(), lines, only);
        Consumer<List<SearchResult>> report = found -> progress.accept(Analysis.allOf(board, found));
        return Analysis.allOf(board, exclusively(limits, budget -> player.analyse(board, budget, task, 0, report)));
    }

    /** Starts the clock and runs a search, while other calls are kept out of the engine. */
    private <T> T exclusively(Limits limits, Function<Budget, T> search) {
        Budget budget = requireNonNull(limits, "limits is null").start(strength.nodes());
        claim();
        try {
            return search.apply(budget);
        } finally {
            searching.set(false);
        }
    }

    /** Sets up an {@link Engine}. Not thread-safe; it can be used again after {@link #build()}. */
    public static final class Builder {
        private static final long LEAST_MEMORY = 1024;
        private static final int MOST_THREADS = 256;

        private Strength strength = Strength.FULL;
        private @Nullable Long seed;
        private @Nullable Long memory;
        private int threads = 1;

        private Builder() {}

        /**
         * Sets how well the engine plays.
         *
         * @param level the level
         * @return this builder
         */
        public Builder level(Level level) {
            strength = requireNonNull(level, "level is null") == Level.MASTER
                    ? Strength.FULL
                    : Strength.of(level.strength());
            return this;
        }

        /**
         * Sets how well the engine plays, in place of a level.
         *
         * @param strength as for {@link Engine#ofStrength}
         * @return this builder
         * @throws IllegalArgumentException if it is not from 1 to 20
         * @since 2.0
         */
        public Builder strength(int strength) {
            this.strength = Strength.of(strength);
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
         * Sets the size of the table in which the engine remembers positions. The default is 32 MiB for {@code MASTER}
         * and less the weaker the engine is. While a long search runs, each thread takes about 3 MB more for its lists
         * of moves.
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

        /**
         * Sets how many threads search, the caller's among them. The default is 1. The others are started for each
         * search, and have ended when its call returns. They share a node limit, and may call the rules' restrictions
         * at the same time. With more than one, a search no longer repeats exactly.
         *
         * @param threads more than the machine has cores gain nothing
         * @return this builder
         * @throws IllegalArgumentException if it is not from 1 to 256
         * @since 1.1
         */
        public Builder threads(int threads) {
            if (threads < 1 || threads > MOST_THREADS) {
                throw new IllegalArgumentException("an engine takes 1 to " + MOST_THREADS + " threads, not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /** {@return a new engine, with its table allocated} */
        public Engine build() {
            return new Engine(
                    strength,
                    seed != null ? seed : new Random().nextLong(),
                    memory != null ? memory : strength.memory(),
                    threads);
        }
    }
}
