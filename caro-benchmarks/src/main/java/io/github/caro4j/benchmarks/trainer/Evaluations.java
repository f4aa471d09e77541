package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.NetworkEvaluator;
import io.github.caro4j.engine.internal.eval.RuleNetwork;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the evaluator for a search of a position. */
interface Evaluations {
    Evaluator of(Board board, PatternBoard state);

    static Evaluations linear(LinearWeights weights) {
        return (board, state) -> new LinearEvaluator(state, weights);
    }

    static Evaluations corrected(LinearWeights weights, Network network) {
        List<RuleNetwork> byRule = IntStream.range(0, RuleSet.presets().size())
                .mapToObj(rule -> new RuleNetwork(network, rule))
                .toList();
        return (board, state) -> new NetworkEvaluator(state, weights, byRule.get(Network.ruleOf(board)));
    }
}
