package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.fitting.Trainer;
import io.github.caro4j.benchmarks.trainer.selfplay.Searcher;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.search.SearchParam;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.engine.internal.search.SearchResult;
import io.github.caro4j.examples.cli.match.Entrant;
import io.github.caro4j.examples.cli.match.Referee;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;

/** The sides of a quick match: this build's search with any weights and parameters, or the engine in another jar. */
final class Contestants {
    /** As {@code MASTER} has it. */
    private static final int NOISE = 4;

    /** Odds of 50 to 1. Resigning here saves a third of a test's time. */
    private static final int HOPELESS = -800;

    private Contestants() {}

    /** Such as {@code 20ms}, or {@code 3000} for nodes. */
    static Limits limits(String text) {
        long amount = Long.parseLong(text.replaceFirst("ms$", ""));
        return text.endsWith("ms") ? Limits.ofTime(Duration.ofMillis(amount)) : Limits.ofNodes(amount);
    }

    /** {@link QuickMatch} describes the text. */
    static Entrant.Factory parse(String text) throws IOException, ReflectiveOperationException {
        Map<String, String> settings = new HashMap<>();
        for (String setting : text.split(",", -1)) {
            String[] sides = setting.split("=", 2);
            settings.put(sides[0], sides[sides.length - 1]);
        }
        if (settings.containsKey("jar")) {
            return inJar(
                    Path.of(settings.get("jar")),
                    settings.getOrDefault("level", "master"),
                    Integer.parseInt(settings.getOrDefault("threads", "1")));
        }
        String folder = settings.remove("networks");
        Evaluators evaluators = folder != null
                ? new Evaluators(LinearWeights.FITTED, Trainer.filesIn(Path.of(folder)))
                : Evaluators.shipped(settings.remove("linear") == null);
        settings.remove("this");
        Map<SearchParam, Integer> values = new EnumMap<>(SearchParam.class);
        settings.forEach((name, value) -> values.put(SearchParam.valueOf(name), Integer.valueOf(value)));
        return seed -> tuned(evaluators, new SearchParams(param -> values.getOrDefault(param, param.fitted)), seed);
    }

    static Bot tuned(Evaluators evaluators, SearchParams params, long seed) {
        Searcher searcher = new Searcher(evaluators, params, 1 << 22, seed);
        return (board, limits) -> {
            SearchResult found = searcher.choose(
                    board, new Budget(nanos(limits), limits.nodes().orElse(Long.MAX_VALUE)), NOISE);
            if (found.depth() > 0 && found.value() <= HOPELESS) {
                throw new Referee.Resignation();
            }
            return found.line().get(0);
        };
    }

    private static long nanos(Limits limits) {
        return limits.time().map(Duration::toNanos).orElse(Long.MAX_VALUE);
    }

    /** The jar comes before this program's own copy of the library. The two share no class, so they talk in text. */
    @SuppressWarnings("unchecked") // PublicEngine is such a function.
    private static Entrant.Factory inJar(Path jar, String level, int threads)
            throws IOException, ReflectiveOperationException {
        URL own = Contestants.class.getProtectionDomain().getCodeSource().getLocation();
        Constructor<?> engines = new URLClassLoader(
                        new URL[] {jar.toRealPath().toUri().toURL(), own}, ClassLoader.getPlatformClassLoader())
                .loadClass(PublicEngine.class.getName())
                .getConstructor(String.class, int.class);
        return seed -> {
            try {
                BiFunction<String, long[], String> engine = (BiFunction<String, long[], String>)
                        engines.newInstance(level.toUpperCase(Locale.ROOT), threads);
                return (board, limits) -> Cell.parse(engine.apply(
                        Game.from(board).toString(),
                        new long[] {nanos(limits), limits.nodes().orElse(Long.MAX_VALUE)}));
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(jar + " has no such engine", e);
            }
        };
    }
}
