package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.function.UnaryOperator;

/**
 * An {@link Engine} that answers a game's text with a move's. It keeps to the API of 1.0 and to the JDK's types, so that it can
 * be loaded beside any build of the library.
 */
public final class PublicEngine implements UnaryOperator<String> {
    private final Engine engine;
    private final Limits limits;

    public PublicEngine(String level, int threads, long nanos, long nodes) {
        Engine.Builder builder = Engine.builder().level(Level.valueOf(level));
        engine = (threads > 1 ? builder.threads(threads) : builder).build();
        limits = Limits.ofTime(Duration.ofNanos(nanos)).withNodes(nodes);
    }

    @Override
    public String apply(String game) {
        return engine.choose(HouseRules.parse(game).board(), limits).toString();
    }
}
