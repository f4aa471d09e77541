package io.github.caro4j.benchmarks.trainer.fitting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.MoveFeatures;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.search.Values;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the hand-written backward pass with central differences of the loss. */
class GradientTest {
    private final NetworkWeights weights = new NetworkWeights(new Random(1));
    private final float[] head = weights.ofSide(RuleSet.CARO, 0);
    private final long[] embeddings = weights.embeddings(RuleSet.CARO);

    /**
     * With a target of 0, the cross-entropy of the value can be recovered from its squared error. A search that wins
     * has no drop, so the risk's label does not move with the weights.
     */
    private static Example example(int side) {
        List<Example> game =
                Example.of(new SelfPlay(Evaluators.shipped(false), 50, random -> Game.start(RuleSet.CARO, 15))
                        .play(0, 1)
                        .get(0));
        Example real = game.stream()
                .filter(one -> one.side() == side && one.moves().length > 5 * MoveFeatures.OF_A_MOVE)
                .findFirst()
                .orElseThrow();
        return new Example(real.rules(), side, real.windows(), real.moves(), real.scalarInputs(), 0, Values.WIN, 0);
    }

    private Gradient gradient(Example example) {
        Gradient gradient = new Gradient();
        gradient.add(example, head, embeddings);
        return gradient;
    }

    /** The backward pass leaves the constant factor ln 2 out of the risk's derivative. */
    private double loss(Example example) {
        Gradient pass = gradient(example);
        return -Math.log(1 - Math.sqrt(pass.valueError)) + 0.1 * pass.moveLoss + 0.01 * pass.riskLoss / Math.log(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theGradientOfEachLayerOfTheHeadAndOfTheMoveFeaturesIsRight(int side) {
        Example example = example(side);
        float[] derivatives = gradient(example).ofWeights[side];
        int[] layers = {
            Head.VALUE_LAYER, Head.POLICY_LAYER, Head.RISK_LAYER, Head.HIDDEN_LAYER, Head.WEIGHTS, Network.WEIGHTS
        };
        for (int layer = 0; layer < 5; layer++) {
            for (int weight : largest(derivatives, layers[layer], layers[layer + 1])) {
                head[weight] += 0.001f;
                double above = loss(example);
                head[weight] -= 0.002f;
                double below = loss(example);
                head[weight] += 0.001f;
                assertThat(derivatives[weight] / ((above - below) / 0.002))
                        .as("weight %d", weight)
                        .isCloseTo(1, within(0.05));
            }
        }
    }

    /**
     * An embedding can only move by a whole step, which carries some cells across the bend of ReLU. So this check adds
     * up many weights, and has a wide tolerance.
     */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theGradientOfTheEmbeddingsIsRight(int side) {
        Example example = example(side);
        float[] derivatives = gradient(example).ofEmbeddings;
        double measured = 0;
        double predicted = 0;
        // Window 0 has no stones and is not trained.
        for (int weight : largest(derivatives, Head.SUMS, derivatives.length)) {
            long step = 1L << (8 * (weight % 8));
            embeddings[weight / 8] += step;
            double above = loss(example);
            embeddings[weight / 8] -= 2 * step;
            measured += Math.signum(derivatives[weight]) * (above - loss(example)) * Network.CHANNEL_ONE / 2;
            embeddings[weight / 8] += step;
            predicted += Math.abs(derivatives[weight]);
        }
        assertThat(measured / predicted).isCloseTo(1, within(0.2));
    }

    private static List<Integer> largest(float[] derivatives, int from, int to) {
        return IntStream.range(from, to)
                .boxed()
                .sorted(Comparator.comparingDouble(weight -> -Math.abs(derivatives[weight])))
                .limit(10)
                .toList();
    }
}
