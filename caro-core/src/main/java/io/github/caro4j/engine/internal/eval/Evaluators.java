package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.End;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Run;
import io.github.caro4j.Side;
import io.github.caro4j.WinRule;
import io.github.caro4j.engine.internal.pattern.Legality;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.internal.text.Resources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses and makes the evaluator for a position. A network is used only for the rules and boards on which it has
 * beaten the linear evaluation in matches at equal time. Thread-safe.
 */
public final class Evaluators {
    /**
     * The presets that have a network. Any other rule in which five stones win uses the network of the nearest preset.
     */
    public static final List<RuleSet> TRAINED = List.of(
            RuleSet.FREESTYLE,
            RuleSet.STANDARD,
            RuleSet.CARO,
            RuleSet.CARO_EDGE,
            RuleSet.CARO_EXACT,
            RuleSet.CARO_OVERLINE,
            RuleSet.RENJU);

    /** Every kind of run of three to seven stones. Two win rules are compared on these runs. */
    private static final List<Run> RUNS = new ArrayList<>();

    static {
        for (int length = 3; length <= 7; length++) {
            for (End first : End.values()) {
                for (End last : End.values()) {
                    RUNS.add(Run.of(Side.X, length, first, last));
                    RUNS.add(Run.of(Side.O, length, first, last));
                }
            }
        }
    }

    private static final int SMALLEST_SIDE = 9;

    /**
     * No network is used when both the stones and the empty cells are more than this number. The sums over such a board
     * are larger than any that the network saw in training.
     */
    private static final int MOST_STONES = 200;

    private static final Evaluators LINEAR = new Evaluators(LinearWeights.FITTED, null);
    private static final Evaluators WITH_NETWORKS =
            new Evaluators(LinearWeights.FITTED, name -> Resources.bytes("networks/" + name));

    /** The linear weights are loaded when an engine is built, so that loading them takes no time from a move. */
    private final LinearWeights linear;

    private final @Nullable Function<String, byte[]> files;

    /** The networks that have been loaded. A preset's network is loaded when it is first needed. */
    private final Map<RuleSet, Network> networks = new HashMap<>();

    /**
     * The function {@code files} returns the contents of a weights file, given its {@link #fileName}. If the function
     * is null, every evaluator is linear.
     */
    public Evaluators(LinearWeights linear, @Nullable Function<String, byte[]> files) {
        this.linear = linear;
        this.files = files;
    }

    /**
     * Returns the evaluators with the weights in the jar. All engines share them, so each network is loaded only once.
     */
    public static Evaluators shipped(boolean withNetworks) {
        return withNetworks ? WITH_NETWORKS : LINEAR;
    }

    /**
     * Returns the name of a side's weights file. Only Renju treats the sides differently, so only Renju has two files.
     */
    public static String fileName(RuleSet preset, Side side) {
        return preset.name() + (preset.equals(RuleSet.RENJU) && side == Side.O ? "-o.bin" : ".bin");
    }

    /** Makes an evaluator that follows {@code state}, which must hold the position and have no move played on it. */
    public Evaluator of(Position position, PatternBoard state) {
        if (files != null && fits(position) && !state.legality.isOpaque()) {
            Optional<RuleSet> preset = nearest(position.rules(), state.legality);
            if (preset.isPresent()) {
                return new NetworkEvaluator(state, linear, network(preset.get(), files));
            }
        }
        return new LinearEvaluator(state, linear);
    }

    /** Returns the preset whose network suits the rules, if there is such a preset. */
    private static Optional<RuleSet> nearest(RuleSet rules, Legality legality) {
        if (TRAINED.contains(rules)) {
            return Optional.of(rules);
        }
        WinRule played = rules.winRule();
        if (legality.renju || legality.bansThrees) {
            return Optional.of(legality.renju ? RuleSet.RENJU : RuleSet.STANDARD)
                    .filter(preset -> distance(played, preset.winRule()) == 0);
        }
        if (!isAboutFives(played)) {
            return Optional.empty();
        }
        return TRAINED.stream()
                .filter(preset -> !preset.equals(RuleSet.RENJU))
                .min(Comparator.comparingInt(preset -> distance(played, preset.winRule())));
    }

    /**
     * Returns a weighted count of the runs that win under one rule and not under the other. Runs of five weigh more,
     * because they are the most common. Runs that touch the edge weigh less, because they are rare.
     */
    private static int distance(WinRule first, WinRule second) {
        return RUNS.stream()
                .filter(run -> first.wins(run) != second.wins(run))
                .mapToInt(run -> (run.length() == 5 ? 4 : 1) * (run.ends(End.EDGE) > 0 ? 1 : 8))
                .sum();
    }

    /** Tells whether a five with two open ends wins, and no shorter run does. */
    private static boolean isAboutFives(WinRule rule) {
        return RUNS.stream()
                .allMatch(run -> run.length() < 5
                        ? !rule.wins(run)
                        : run.length() > 5 || run.ends(End.OPEN) < 2 || rule.wins(run));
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
