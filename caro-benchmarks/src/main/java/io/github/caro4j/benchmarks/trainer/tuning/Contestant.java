package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.player.Player;
import io.github.caro4j.engine.internal.player.Strength;
import io.github.caro4j.engine.internal.search.SearchParam;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/** One side of a {@link Match}: this build's search with any weights and parameters, or the engine in another jar. */
@FunctionalInterface
public interface Contestant {
    /** At this value the odds of losing are 50 to 1. Resigning here saves a third of a test's time. */
    int HOPELESS = -800;

    /** Returns a fresh bot for one game. The bot answers a position with its move, or with nothing if it resigns. */
    Function<Board, Optional<Cell>> newBot(long seed);

    /** Reads a contestant and a limit in the forms that the usage of {@link QuickMatch} describes. */
    static Contestant parse(String text, String limit) throws IOException, ReflectiveOperationException {
        Map<String, String> settings = new HashMap<>();
        for (String setting : text.split(",", -1)) {
            String[] sides = setting.split("=", 2);
            settings.put(sides[0], sides[sides.length - 1]);
        }
        String jar = settings.remove("jar");
        if (jar != null) {
            return inJar(Path.of(jar), settings, limit);
        }
        String file = settings.remove("network");
        Evaluators evaluators =
                file != null ? withNetwork(Path.of(file)) : Evaluators.shipped(settings.remove("linear") == null);
        settings.remove("this");
        Map<SearchParam, Integer> values = new EnumMap<>(SearchParam.class);
        settings.forEach((name, value) -> values.put(SearchParam.valueOf(name), Integer.valueOf(value)));
        return of(evaluators, new SearchParams(param -> values.getOrDefault(param, param.fitted)), limit);
    }

    /** Returns evaluators that use the network in the file. */
    static Evaluators withNetwork(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return new Evaluators(LinearWeights.FITTED, () -> bytes);
    }

    /** Returns a contestant that plays as {@code MASTER} does, but with the given weights and parameters. */
    static Contestant of(Evaluators evaluators, SearchParams params, String limit) {
        Limits limits = TextEngine.parseLimit(limit);
        long nanos = limits.time().map(Duration::toNanos).orElse(Long.MAX_VALUE);
        return seed -> {
            Player player = new Player(Strength.FULL, evaluators, params, 1 << 22, 1, seed);
            return board -> {
                Budget budget = new Budget(nanos, limits.nodes().orElse(Long.MAX_VALUE));
                SearchResult found = player.choose(board, budget, Integer.MAX_VALUE);
                boolean resigns = found.depth() > 0 && found.value() <= HOPELESS;
                return resigns ? Optional.empty() : Optional.of(found.line().get(0));
            };
        };
    }

    /**
     * Loads {@link TextEngine} in a class loader that looks in the jar first, so that it links against the jar's copy
     * of the library. The two copies share no class, so positions and moves pass between them as text.
     */
    @SuppressWarnings("unchecked") // TextEngine is a LongFunction<UnaryOperator<String>>.
    private static Contestant inJar(Path jar, Map<String, String> settings, String limit)
            throws IOException, ReflectiveOperationException {
        if (!Set.of("level", "threads").containsAll(settings.keySet())) {
            throw new IllegalArgumentException("a jar takes only level and threads, but was given " + settings);
        }
        URL own = Contestant.class.getProtectionDomain().getCodeSource().getLocation();
        URL[] path = {jar.toRealPath().toUri().toURL(), own};
        // If the file were not the library, this build's engine would play in its place, and nobody would notice.
        if (new URLClassLoader(new URL[] {path[0]}, null).findResource("io/github/caro4j/Game.class") == null) {
            throw new IllegalArgumentException(jar + " does not hold the library");
        }
        ClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
        var engines = (LongFunction<UnaryOperator<String>>) loader.loadClass(TextEngine.class.getName())
                .getConstructor(Map.class, String.class)
                .newInstance(settings, limit);
        return seed -> {
            UnaryOperator<String> engine = engines.apply(seed);
            return board -> Optional.of(Cell.parse(engine.apply(Game.from(board).toString())));
        };
    }
}
