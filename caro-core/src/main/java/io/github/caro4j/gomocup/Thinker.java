package io.github.caro4j.gomocup;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Threats;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A brain's bot, and what a manager can ask of it only if it is an {@link Engine}. */
final class Thinker {
    private static final int MOST_THREADS = 256;
    private static final Duration ENDLESS = Duration.ofMinutes(10);

    private Bot bot;

    // As last asked for, or 0. A manager may repeat them before every move, and a new engine has forgotten everything.
    private long threads;
    private long kilobytes;

    Thinker(Bot bot) {
        this.bot = bot;
    }

    Bot bot() {
        return bot;
    }

    boolean isEngine() {
        return bot instanceof Engine;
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
        rebuild(builder -> builder);
    }

    private void rebuild(UnaryOperator<Engine.Builder> change) {
        if (bot instanceof Engine engine) {
            bot = change.apply(engine.toBuilder()).build();
        }
    }

    /**
     * Reports the best lines on the way, if any are asked for or the search has no end in sight. Otherwise it is a game, in
     * which the engine plays at its level and varies its moves.
     */
    Cell show(Board board, int lines, Limits limits, Consumer<List<Analysis>> progress) {
        boolean endless =
                !limits.nodes().isPresent() && limits.time().orElse(ENDLESS).compareTo(ENDLESS) >= 0;
        return bot instanceof Engine engine
                        && (lines > 0 || (endless && Threats.of(board).blocks().size() != 1))
                ? engine.rank(board, Math.max(1, lines), limits, progress)
                        .get(0)
                        .bestMove()
                : bot.choose(board, limits);
    }
}
