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
import org.jspecify.annotations.Nullable;

/** A brain's bot, and what a manager can ask of it only if it is an {@link Engine}. */
final class HostedBot {
    private static final int MOST_THREADS = 256;
    private static final Duration ENDLESS = Duration.ofMinutes(10);

    private static final Duration WITHOUT_A_CLOCK = Duration.ofSeconds(5);

    private final Bot given;

    /** Null for any other bot. It is replaced when the manager asks for other threads or memory. */
    private @Nullable Engine engine;

    // As last asked for, or 0. A manager may repeat them before every move, and a new engine has forgotten everything.
    private long threads;
    private long kilobytes;

    HostedBot(Bot bot) {
        given = bot;
        engine = bot instanceof Engine builtIn ? builtIn : null;
    }

    Bot bot() {
        return engine != null ? engine : given;
    }

    boolean isEngine() {
        return engine != null;
    }

    static int mostThreads() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** The first engine, the one in use and its successor may all be in memory at once. */
    static long mostKilobytes() {
        return Long.highestOneBit(Runtime.getRuntime().maxMemory() / 4 / 1024);
    }

    /** 0 changes nothing. */
    void useThreads(long count) {
        if (count > 0 && count != threads) {
            threads = count;
            rebuild(builder -> builder.threads((int) Math.min(count, mostThreads())));
        }
    }

    /** 0 changes nothing. */
    void useKilobytes(long count) {
        if (count > 0 && count != kilobytes) {
            kilobytes = count;
            rebuild(builder -> builder.memory(1024 * Math.min(count, mostKilobytes())));
        }
    }

    void forget() {
        if (engine != null) {
            engine.clear();
        }
    }

    private void rebuild(UnaryOperator<Engine.Builder> change) {
        engine = engine == null ? null : change.apply(engine.toBuilder()).build();
    }

    /**
     * Reports the best lines on the way, if any are asked for or the search has no end in sight. Otherwise it is a
     * game, in which the engine plays at its level and varies its moves.
     */
    Cell show(Board board, int lines, Limits limits, Consumer<List<Analysis>> progress) {

        return engine != null
                        && (lines > 0
                                || (isEndless(limits)
                                        && Threats.of(board).blocks().size() != 1))
                ? engine.rank(board, Math.max(1, lines), limits, progress)
                        .get(0)
                        .bestMove()
                : bot().choose(board, limits);
    }

    private static boolean isEndless(Limits limits) {
        return !limits.nodes().isPresent() && limits.time().orElse(ENDLESS).compareTo(ENDLESS) >= 0;
    }

    /** For work of several searches, which a stop could not end evenly. */
    static Limits bounded(Limits limits) {
        return isEndless(limits) ? limits.withTime(WITHOUT_A_CLOCK) : limits;
    }

    /**
     * The move whose score for the mover is nearest to the target. Another bot's moves are judged by the static
     * evaluation.
     */
    Cell balance(Board board, int target, Limits limits) {
        Map<Cell, Integer> scores = new LinkedHashMap<>();
        if (engine != null) {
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
