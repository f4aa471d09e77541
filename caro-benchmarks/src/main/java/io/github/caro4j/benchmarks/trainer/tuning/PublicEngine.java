package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.benchmarks.trainer.selfplay.HouseRules;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.function.BiFunction;

/**
 * An {@link Engine} that answers a game's text with a move's. Its methods take the JDK's types alone, so that it can be
 * loaded beside another build of the library.
 */
public final class PublicEngine implements BiFunction<String, long[], String> {
    private final Engine engine;

    public PublicEngine(String level, int threads) {
        engine = Engine.builder().level(Level.valueOf(level)).threads(threads).build();
    }

    @Override
    public String apply(String game, long[] nanosAndNodes) {
        return engine.choose(
                        HouseRules.parse(game).board(),
                        Limits.ofTime(Duration.ofNanos(nanosAndNodes[0])).withNodes(nanosAndNodes[1]))
                .toString();
    }
}
