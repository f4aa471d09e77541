package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.search.Knob;
import io.github.caro4j.engine.internal.search.Tuning;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One side of a quick match. */
interface Contestant {
    /** As {@code MASTER} has it. */
    int NOISE = 4;

    /** Odds of 50 to 1. Resigning here saves a third of a test's time. */
    int HOPELESS = -800;

    /** A player for one game. With no move, it resigns. */
    Function<Game, Optional<Cell>> enter(Limit limit);

    /** What a move may take. */
    record Limit(long nanos, long nodes) {
        /** Such as {@code 20ms}, or {@code 3000} for nodes. */
        static Limit parse(String text) {
            long amount = Long.parseLong(text.replaceFirst("ms$", ""));
            return text.endsWith("ms")
                    ? new Limit(amount * 1_000_000, Long.MAX_VALUE)
                    : new Limit(Long.MAX_VALUE, amount);
        }
    }

    /** {@link QuickMatch} describes the text. */
    static Contestant parse(String text) throws IOException, ReflectiveOperationException {
        Map<String, String> settings = new HashMap<>();
        for (String setting : text.split(",", -1)) {
            String[] sides = setting.split("=", 2);
            settings.put(sides[0], sides[sides.length - 1]);
        }
        if (settings.containsKey("jar")) {
            return built(
                    Path.of(settings.get("jar")),
                    settings.getOrDefault("level", "master"),
                    Integer.parseInt(settings.getOrDefault("threads", "1")));
        }
        String folder = settings.remove("networks");
        Evaluators evaluators = folder != null
                ? new Evaluators(LinearWeights.FITTED, Trainer.filesIn(Path.of(folder)))
                : Evaluators.shipped(settings.remove("linear") == null);
        settings.remove("this");
        Map<Knob, Integer> knobs = new EnumMap<>(Knob.class);
        settings.forEach((name, value) -> knobs.put(Knob.valueOf(name), Integer.valueOf(value)));
        return tuned(evaluators, new Tuning(knob -> knobs.getOrDefault(knob, knob.fitted)));
    }

    static Contestant tuned(Evaluators evaluators, Tuning tuning) {
        return limit -> {
            Player player = new Player(evaluators, tuning, 1 << 22, 1);
            return game -> Optional.of(player.choose(game, new Budget(limit.nanos, limit.nodes), NOISE))
                    .filter(found -> found.depth() == 0 || found.value() > HOPELESS)
                    .map(found -> found.line().get(0));
        };
    }

    /** The jar comes before this program's own copy of the library. */
    @SuppressWarnings("unchecked") // PublicEngine is such an operator.
    private static Contestant built(Path jar, String level, int threads)
            throws IOException, ReflectiveOperationException {
        URL own = Contestant.class.getProtectionDomain().getCodeSource().getLocation();
        Constructor<?> engines = new URLClassLoader(
                        new URL[] {jar.toRealPath().toUri().toURL(), own}, ClassLoader.getPlatformClassLoader())
                .loadClass(PublicEngine.class.getName())
                .getConstructor(String.class, int.class, long.class, long.class);
        return limit -> {
            try {
                UnaryOperator<String> engine = (UnaryOperator<String>)
                        engines.newInstance(level.toUpperCase(Locale.ROOT), threads, limit.nanos, limit.nodes);
                return game -> Optional.of(Cell.parse(engine.apply(game.toString())));
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(jar + " has no such engine", e);
            }
        };
    }

    /** This one's scores in two games with the colours exchanged. A game that reaches the last ply is drawn. */
    default Pair play(Contestant other, Game opening, Limit limit, int lastPly) {
        return new Pair(
                scoreOfX(opening, enter(limit), other.enter(limit), lastPly),
                1 - scoreOfX(opening, other.enter(limit), enter(limit), lastPly));
    }

    record Pair(double asX, double asO) {
        double mean() {
            return (asX + asO) / 2;
        }
    }

    private static double scoreOfX(
            Game opening, Function<Game, Optional<Cell>> x, Function<Game, Optional<Cell>> o, int lastPly) {
        Game game = opening;
        while (game.outcome().isEmpty() && game.ply() < lastPly) {
            Optional<Cell> move = (game.board().sideToMove() == Side.X ? x : o).apply(game);
            if (move.isEmpty()) {
                return game.board().sideToMove() == Side.X ? 0 : 1;
            }
            game = game.play(move.get());
        }
        return game.board().winner().map(side -> side == Side.X ? 1.0 : 0.0).orElse(0.5);
    }
}
