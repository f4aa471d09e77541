package io.github.caro4j.gomocup.internal.brain;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.engine.Threats;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Holds the bot that plays for the brain. Some requests, such as more threads or an analysis, work only if that bot is
 * an {@link Engine}.
 */
final class HostedBot {
    private static final int MAX_THREADS = 256;

    /** Yixin-Board sends a very long time when it means no limit. A time of this length or more counts as none. */
    private static final Duration ENDLESS = Duration.ofMinutes(10);

    private static final Duration WITHOUT_A_CLOCK = Duration.ofSeconds(5);

    /** The bot that plays. An engine is replaced by a copy when the manager changes its threads or its memory. */
    Bot bot;

    // The values that the manager last asked for, or 0. A manager may repeat them before every move. The engine is
    // replaced only when they change, because a new engine starts with an empty transposition table.
    private long threads;
    private long kilobytes;

    HostedBot(Bot bot) {
        this.bot = bot;
    }

    static int maxThreads() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /**
     * A table may take a quarter of the heap, because three can exist at once: the original engine's, the current
     * one's, and that of its replacement.
     */
    static long maxKilobytes() {
        return Long.highestOneBit(Runtime.getRuntime().maxMemory() / 4 / 1024);
    }

    /** Sets the number of threads. A count of 0 is ignored. */
    void useThreads(long count) {
        if (count > 0 && count != threads) {
            threads = count;
            rebuild(builder -> builder.threads((int) Math.min(count, maxThreads())));
        }
    }

    /** Sets the size of the transposition table. A size of 0 is ignored. */
    void useKilobytes(long count) {
        if (count > 0 && count != kilobytes) {
            kilobytes = count;
            rebuild(builder -> builder.memory(1024 * Math.min(count, maxKilobytes())));
        }
    }

    void clearTable() {
        if (bot instanceof Engine engine) {
            engine.clear();
        }
    }

    private void rebuild(UnaryOperator<Engine.Builder> change) {
        bot = bot instanceof Engine engine ? change.apply(engine.toBuilder()).build() : bot;
    }

    /**
     * Chooses a move for Yixin-Board. If the user asked for the best lines, or the search has no limit, this is an
     * analysis, and the engine reports its lines as it goes. Otherwise the user is playing a game, so the engine plays
     * at its level and varies its moves. A forced block is played at once, even when the search has no limit.
     */
    Cell chooseOrAnalyse(Board board, int lines, Limits limits, Consumer<List<Analysis>> progress) {
        boolean isAnalysis =
                lines > 0 || (isEndless(limits) && Threats.of(board).blocks().size() != 1);
        return bot instanceof Engine engine && isAnalysis
                ? engine.rank(board, Math.max(1, lines), limits, progress)
                        .get(0)
                        .bestMove()
                : bot.choose(board, limits);
    }

    private static boolean isEndless(Limits limits) {
        return !limits.nodes().isPresent() && limits.time().orElse(ENDLESS).compareTo(ENDLESS) >= 0;
    }

    /**
     * Adds a time limit if there is none. A request that takes several searches needs one, because the first search
     * would otherwise run until yxstop, and leave no time for the others.
     */
    static Limits bounded(Limits limits) {
        return isEndless(limits) ? limits.withTime(WITHOUT_A_CLOCK) : limits;
    }

    /**
     * Returns the move whose score for the mover is nearest to the target. If the bot is not an engine, the moves are
     * scored by the static evaluation.
     */
    Cell balance(Board board, int target, Limits limits) {
        Map<Cell, Integer> scores = new LinkedHashMap<>();
        if (bot instanceof Engine engine) {
            engine.rank(board, Integer.MAX_VALUE, limits)
                    .forEach(line -> scores.put(line.bestMove(), line.score().points()));
        } else {
            SearchBoard search = SearchBoard.of(board);
            for (Cell cell : board.legalMoves()) {
                search.play(cell.x(), cell.y());
                scores.put(cell, -search.evaluate());
                search.undo();
            }
        }
        return Collections.min(scores.entrySet(), Comparator.comparingInt(move -> Math.abs(move.getValue() - target)))
                .getKey();
    }
}
