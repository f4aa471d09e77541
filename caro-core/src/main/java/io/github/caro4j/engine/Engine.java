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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The computer opponent. It plays with {@link #choose} and {@link #act}, and judges positions with {@link #analyse},
 * {@link #rank} and {@link #rate}. The engine's level weakens only its play. It always judges at full strength, within
 * the limits that it is given.
 *
 * <p>An engine searches on the calling thread. It uses more threads only if it was {@linkplain Builder#threads built
 * to}. If the calling thread is interrupted, the search ends with the best move so far, and the interrupt flag stays
 * set.
 *
 * <p>An engine can be reused for any games, rules and board sizes, and can be passed from one thread to another. It
 * runs only one search at a time. It remembers its earlier searches, so an answer can depend on the calls before it.
 * Two engines with the same settings and seed give the same answers to the same series of calls, as long as they use
 * one thread and no time limit stops a search. An engine below {@code MASTER} does not remember its analyses: each
 * gives the answer of a new {@code MASTER}, and has no effect on later moves.
 *
 * <p>{@code choose} and {@code act} add a little random noise to their judgement, so that their games vary. Weaker
 * engines add more noise. The engine takes a position with no more stones than the previous position as the start of a
 * new game. {@code analyse}, {@code rank} and {@code rate} add no noise, and do not depend on the seed.
 */
public final class Engine implements Bot {
    private final Strength strength;
    private final long seed;

    /** The size of the table that the user asked for, or null if the strength decides. */
    private final @Nullable Long memory;

    private final int threads;
    private final Player player;
    private final AtomicBoolean searching = new AtomicBoolean();

    /** The number of opening actions so far. It is mixed into the seed, so that the openings vary. */
    private long openingActions;

    private Engine(Builder builder) {
        strength = builder.strength;
        seed = builder.seed != null ? builder.seed : new Random().nextLong();
        memory = builder.memory;
        threads = builder.threads;
        player = newPlayer(strength, memory != null ? memory : strength.memory());
    }

    private Player newPlayer(Strength level, long bytes) {
        return new Player(level, Evaluators.shipped(level.hasNetwork()), SearchParams.fitted(), bytes, threads, seed);
    }

    /**
     * {@return an engine that plays at the given level, with a random seed}
     *
     * @param level how well the engine plays
     */
    public static Engine of(Level level) {
        return builder().level(level).build();
    }

    /**
     * {@return an engine that plays at one of twenty strengths, with a random seed} Each strength scores about 70%
     * against the strength below it. A strength is set by a node limit and by random errors, and not by time, so it is
     * the same on every machine. Strength 1 loses to a child who has just learnt the rules. Strength 20 takes up to a
     * second for a move.
     *
     * <p>The weaker strengths overlook long combinations, and threats that are far from the last move. From strength 3
     * on, an engine always makes a five, blocks a four and makes an open four when it can. Up to strength 10, an engine
     * holds less than 1 MB of memory.
     *
     * @param strength a number from 1 to 20
     * @throws IllegalArgumentException if the strength is outside that range
     * @since 2.0
     */
    public static Engine ofStrength(int strength) {
        return builder().strength(strength).build();
    }

    /** {@return a new builder} Its defaults are {@link Level#MASTER}, one thread and a random seed. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@return a builder with this engine's strength, seed, memory and threads} An engine that it builds does not
     * remember this engine's searches.
     *
     * @since 1.1
     */
    public Builder toBuilder() {
        Builder builder = builder().seed(seed).threads(threads);
        builder.memory = memory;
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
     * {@return a move for the side to move} {@code MASTER} thinks for up to one second. A weaker engine keeps to the
     * node limit of its strength.
     *
     * @param board the position
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    public Cell choose(Board board) {
        // A weaker engine needs no limit here, because the next call applies the node limit of its strength.
        return choose(board, strength.isFull() ? Limits.ofTime(Duration.ofSeconds(1)) : Limits.ofNodes(Long.MAX_VALUE));
    }

    /**
     * {@return a move for the side to move} The call returns early if there is nothing to decide.
     *
     * @param board the position
     * @param limits when to stop; an engine below {@code MASTER} also keeps to the node limit of its strength
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    @Override
    public Cell choose(Board board, Limits limits) {
        Budget budget = requireNonNull(limits, "limits is null").start(strength.nodesIn(board));
        return exclusively(() -> player.choose(board, budget, limits.mostDepth()))
                .line()
                .get(0);
    }

    /**
     * {@return a legal action for the seat to act} After the opening, the action is the move that {@link #choose}
     * gives. During the opening, the engine proposes varied and even positions, and takes the better colour. It
     * declares no more offers than it has good fifth moves, offers its best moves, and picks the offer that is worst
     * for the opponent. It never passes.
     *
     * @param game the game
     * @param limits the limits for this one action; all of its searches share them
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    @Override
    public SeatAction act(SeatedGame game, Limits limits) {
        long nodes =
                strength.nodesIn(requireNonNull(game, "game is null").game().board());
        SharedLimits shared = new SharedLimits(requireNonNull(limits, "limits is null"), nodes);
        OpeningOptions options = new OpeningOptions(game);
        if (!game.isOpening()) {
            return new SeatAction.Place(choose(options.board, limits));
        }
        // This refuses rules that the engine cannot play, even if the action needs no search.
        Patterns.of(options.board.rules());
        Dice dice = new Dice(Mixer.mix(seed) + ++openingActions);
        // These searches are part of the engine's play, so they use its own player, at its own strength.
        Task task = new Task(limits.mostDepth(), 1, null);
        return exclusively(() -> new SearchedOpenings(player, task, shared, dice).act(options));
    }

    /**
     * {@return the best move with its score and line}
     *
     * @param board the position
     * @param limits when to stop; the engine's level adds no limit of its own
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
     * @param limits when to stop; the engine's level adds no limit of its own
     * @param progress is called on the calling thread after each iteration, and finally with the result. If it throws
     *     an exception, the search ends and the caller gets that exception
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @throws IllegalStateException if this engine is already searching
     */
    public Analysis analyse(Board board, Limits limits, Consumer<Analysis> progress) {
        requireNonNull(progress, "progress is null");
        return analyses(board, limits, 1, null, found -> progress.accept(found.get(0)))
                .get(0);
    }

    /**
     * {@return the best moves, the best first, each with its own score and line} The moves share the limits. The list
     * may be shorter than {@code count}, because it leaves out moves that are far from all stones, moves that ignore a
     * four which can be blocked, and moves for which the limits left no time.
     *
     * @param board the position
     * @param count the largest number of moves to return
     * @param limits when to stop; the engine's level adds no limit of its own
     * @throws IllegalArgumentException if the count is less than 1, the game is over, or the engine cannot play the
     *     rules
     * @throws IllegalStateException if this engine is already searching
     * @since 1.1
     */
    public List<Analysis> rank(Board board, int count, Limits limits) {
        return rank(board, count, limits, found -> {});
    }

    /**
     * {@return the best moves, as {@link #rank(Board, int, Limits)} gives them, and reports them during the search}
     *
     * @param board the position
     * @param count the largest number of moves to return
     * @param limits when to stop; the engine's level adds no limit of its own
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
     * @param limits when to stop; the engine's level adds no limit of its own
     * @throws io.github.caro4j.IllegalMoveException if the move is not legal, or the game is over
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
        Budget budget = requireNonNull(limits, "limits is null").start(Long.MAX_VALUE);
        Task task = new Task(limits.mostDepth(), lines, only);
        Consumer<List<SearchResult>> report = found -> progress.accept(Analysis.allOf(board, found));
        return Analysis.allOf(board, exclusively(() -> analyst(limits).analyse(board, budget, task, 0, report)));
    }

    /**
     * Returns a player of full strength. A weaker engine makes a new player for each analysis. The analysis then cannot
     * change the engine's later moves, and the engine holds no large table afterwards.
     */
    private Player analyst(Limits limits) {
        long mostBytes = memory != null ? memory : Strength.FULL.memory();
        // A search uses 128 KiB of a table, or up to 96 bytes for each node. The table rounds its size down to a power
        // of two, so it is given twice that.
        long bytes = Math.max(128 << 10, 192 * Math.min(limits.nodes().orElse(Long.MAX_VALUE), Integer.MAX_VALUE));
        return strength.isFull() ? player : newPlayer(Strength.FULL, Math.min(mostBytes, bytes));
    }

    /** Runs a search while all other calls are kept out of the engine. */
    private <T> T exclusively(Supplier<T> search) {
        claim();
        try {
            return search.get();
        } finally {
            searching.set(false);
        }
    }

    /** Builds an {@link Engine}. A builder is not thread-safe. It can be used again after {@link #build()}. */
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
            requireNonNull(level, "level is null");
            strength = level == Level.MASTER ? Strength.FULL : Strength.of(level.strength());
            return this;
        }

        /**
         * Sets how well the engine plays, in place of a level.
         *
         * @param strength as for {@link Engine#ofStrength}
         * @return this builder
         * @throws IllegalArgumentException if the strength is not from 1 to 20
         * @since 2.0
         */
        public Builder strength(int strength) {
            this.strength = Strength.of(strength);
            return this;
        }

        /**
         * Makes the engine's games repeatable. Different seeds give different games.
         *
         * @param seed any number
         * @return this builder
         */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * Sets the size of the transposition table, in which the engine remembers positions. The default is 32 MiB for
         * {@code MASTER}, and less for weaker engines. A weaker engine uses a second table for the duration of an
         * analysis. That table suits the limits, and is at most this size, or 32 MiB by default. During a long search,
         * each thread needs about 3 MB more for its lists of moves.
         *
         * @param bytes the largest size of the table; it is rounded down to a power of two
         * @return this builder
         * @throws IllegalArgumentException if the size is less than 1,024 bytes
         */
        public Builder memory(long bytes) {
            if (bytes < LEAST_MEMORY) {
                throw new IllegalArgumentException("an engine needs at least " + LEAST_MEMORY + " bytes, not " + bytes);
            }
            this.memory = bytes;
            return this;
        }

        /**
         * Sets the number of threads that search, including the calling thread. The default is 1. The other threads are
         * started for each search, and they have ended when the call returns. All the threads share one node limit.
         * They may call the restrictions of the rules at the same time, so those must be thread-safe. With more than
         * one thread, a search no longer repeats exactly.
         *
         * @param threads the number of threads; there is no gain from more threads than the machine has cores
         * @return this builder
         * @throws IllegalArgumentException if the number is not from 1 to 256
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
            return new Engine(this);
        }
    }
}
