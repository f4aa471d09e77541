package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.WinRule;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.internal.text.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes evaluators. A network plays only where it has beaten the linear evaluation at equal time. */
public final class Evaluators {
    /** The presets that have a network. Omok plays with that of the standard rule. */
    public static final List<RuleSet> TRAINED = List.of(
            RuleSet.FREESTYLE,
            RuleSet.STANDARD,
            RuleSet.CARO,
            RuleSet.CARO_EDGE,
            RuleSet.CARO_EXACT,
            RuleSet.CARO_OVERLINE,
            RuleSet.RENJU);

    private static final int SMALLEST_SIDE = 9;

    /** With more stones and as many free cells, the sums over the board leave the range that was learnt. */
    private static final int MOST_STONES = 200;

    private static final Evaluators LINEAR = new Evaluators(LinearWeights.FITTED, null);
    private static final Evaluators WITH_NETWORKS =
            new Evaluators(LinearWeights.FITTED, name -> Resources.bytes("networks/" + name));

    /** Loaded with the engine, while no clock is running. */
    private final LinearWeights linear;

    private final @Nullable Function<String, byte[]> files;

    /** By preset, each loaded when it is first needed. */
    private final Map<RuleSet, Network> networks = new HashMap<>();

    /** The files give the networks' weights by {@link #fileName}. With none, every evaluator is linear. */
    public Evaluators(LinearWeights linear, @Nullable Function<String, byte[]> files) {
        this.linear = linear;
        this.files = files;
    }

    /** All engines share these, and so each network is loaded once. */
    public static Evaluators shipped(boolean withNetworks) {
        return withNetworks ? WITH_NETWORKS : LINEAR;
    }

    /** Renju alone treats the sides differently. */
    public static String fileName(RuleSet preset, Side side) {
        return preset.name() + (preset.equals(RuleSet.RENJU) && side == Side.O ? "-o" : "") + ".bin";
    }

    /** The state must be that of the position, and at its start. Any thread may ask. */
    public Evaluator of(Position position, PatternBoard state) {
        if (files != null && fits(position) && !state.legality.isOpaque()) {
            // The two rules differ only at the edge, and share a network.
            WinRule played = position.rules().winRule();
            WinRule learnt = played.equals(RuleSet.CARO_EXACT_EDGE.winRule()) ? RuleSet.CARO_EXACT.winRule() : played;
            for (RuleSet preset : TRAINED) {
                if (preset.winRule().equals(learnt)
                        && state.legality.isRenju() == preset.equals(RuleSet.RENJU)
                        && (!state.legality.bansThrees() || preset.equals(RuleSet.STANDARD))) {
                    return new NetworkEvaluator(state, linear, network(preset, files));
                }
            }
        }
        return new LinearEvaluator(state, linear);
    }

    private static boolean fits(Position position) {
        int free = position.width() * position.height() - position.stoneCount();
        return Math.min(position.width(), position.height()) >= SMALLEST_SIDE
                && Math.min(position.stoneCount(), free) <= MOST_STONES;
    }

    private synchronized Network network(RuleSet preset, Function<String, byte[]> source) {
        return networks.computeIfAbsent(preset, rules -> {
            byte[] ofX = source.apply(fileName(rules, Side.X));
            return new Network(ofX, rules.equals(RuleSet.RENJU) ? source.apply(fileName(rules, Side.O)) : ofX);
        });
    }
}
