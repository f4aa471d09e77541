package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/**
 * Given a seed, makes an {@link Engine} that answers the text of a game with the text of a move. This class uses only
 * the library's public API, and is called only with the JDK's types, so it can be linked against another release of the
 * library.
 */
public record TextEngine(Map<String, String> settings, String limit) implements LongFunction<UnaryOperator<String>> {
    private static final RuleSet HOUSE =
            RuleSet.of("house", run -> run.length() >= 5 && run.length() <= 6 && run.ends(End.OPPONENT) < 2);

    /** Reads a time such as {@code 20ms}, or a number of nodes such as {@code 3000}. */
    static Limits parseLimit(String text) {
        long amount = Usage.number(text.replaceFirst("ms$", ""), 1);
        return text.endsWith("ms") ? Limits.ofTime(Duration.ofMillis(amount)) : Limits.ofNodes(amount);
    }

    @Override
    public UnaryOperator<String> apply(long seed) {
        Level level = Level.valueOf(settings.getOrDefault("level", "master").toUpperCase(Locale.ROOT));
        int threads = Integer.parseInt(settings.getOrDefault("threads", "1"));
        Engine engine =
                Engine.builder().level(level).threads(threads).seed(seed).build();
        Limits limits = parseLimit(limit);
        return game -> engine.choose(parse(game).board(), limits).toString();
    }

    /** Release 2.0.0 cannot read a definition in a text, so the house rule of the matches is given to it as code. */
    private static Game parse(String game) {
        return Game.parse(
                game.replace("house:5to6-unblocked", "house"),
                name -> name.equals("house") ? HOUSE : RuleSet.named(name));
    }
}
