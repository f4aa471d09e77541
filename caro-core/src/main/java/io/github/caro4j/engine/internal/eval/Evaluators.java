package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.pattern.Dependency;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.internal.text.Resources;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses and makes the evaluator for a position. The network is used under every rule about fives, unless the board is
 * tiny or has very many stones. Thread-safe.
 */
public final class Evaluators {
    private static final int SMALLEST_SIDE = 9;

    /** With more stones than this, the sums over the board are far larger than the network saw in training. */
    private static final int MOST_STONES = 225;

    private static final Evaluators LINEAR = new Evaluators(LinearWeights.FITTED, null);
    private static final Evaluators WITH_NETWORK =
            new Evaluators(LinearWeights.FITTED, () -> Resources.bytes("network.bin"));

    /** The linear weights are loaded when an engine is built, so that loading them takes no time from a move. */
    private final LinearWeights linear;

    private final @Nullable Supplier<byte[]> file;

    /** The network as it applies under each rule that is in use. It is loaded when it is first needed. */
    private final Map<RuleSet, Network> networks = new WeakHashMap<>();

    /** The supplier returns the contents of a network's file. If the supplier is null, every evaluator is linear. */
    public Evaluators(LinearWeights linear, @Nullable Supplier<byte[]> file) {
        this.linear = linear;
        this.file = file;
    }

    /** Returns the evaluators with the weights in the jar. All engines share them. */
    public static Evaluators shipped(boolean withNetwork) {
        return withNetwork ? WITH_NETWORK : LINEAR;
    }

    /** Makes an evaluator that follows {@code state}, which must hold the position and have no move played on it. */
    public Evaluator of(Position position, PatternBoard state) {
        return file != null && suitsNetwork(position) && !state.legality.isOpaque()
                ? new NetworkEvaluator(state, linear, network(position.rules(), state, file))
                : new LinearEvaluator(state, linear);
    }

    /** Returns whether the position is like those from which the network has learnt. */
    public static boolean suitsNetwork(Position position) {
        RuleSet rules = position.rules();
        return Math.min(position.width(), position.height()) >= SMALLEST_SIDE
                && position.stoneCount() <= MOST_STONES
                && !Dependency.ANYTHING.appliesTo(rules)
                && Patterns.of(rules).isAboutFives();
    }

    private synchronized Network network(RuleSet rules, PatternBoard state, Supplier<byte[]> source) {
        Network network = networks.get(rules);
        if (network == null) {
            network = new Network(source.get(), state);
            networks.put(rules, network);
        }
        return network;
    }
}
