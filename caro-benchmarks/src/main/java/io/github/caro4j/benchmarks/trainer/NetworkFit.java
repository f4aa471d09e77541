package io.github.caro4j.benchmarks.trainer;

import static io.github.caro4j.engine.internal.eval.Network.CHANNELS;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.Patterns;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains the network by gradient descent (Adam), in batches of one rule each. The result does not depend on the machine. */
final class NetworkFit {
    private static final int BATCH = 1024;
    private static final int SHARDS = 2;
    private static final double FIRST_RATE = 0.008;

    /** Of a window's own channels. It leaves a window that is rarely seen to the channels of its shapes. */
    private static final float DECAY = 0.05f;

    private final float[] weights = new float[Network.WEIGHTS];
    private final float[] gradient = new float[Network.WEIGHTS];
    private final float[] mean = new float[Network.WEIGHTS];
    private final float[] variance = new float[Network.WEIGHTS];
    private final float[] channels = new float[Windows.COUNT * Gradient.BOTH];
    private final List<Gradient> shards =
            Stream.generate(Gradient::new).limit(SHARDS).toList();
    private final Random random = new Random(1);

    /** By rule, and then by window and side: where the channels of the window and of its shapes are among the weights. */
    private final int[][] ownChannels = new int[RuleSet.presets().size()][2 * Windows.COUNT];

    private final int[][] shapeChannels = new int[RuleSet.presets().size()][2 * Windows.COUNT];
    private int steps;

    NetworkFit() {
        for (int i = Network.OF_SHAPES; i < weights.length; i++) {
            weights[i] =
                    (float) (random.nextGaussian() * (i < Network.OF_INPUTS ? 0.1 : i < Network.BIASES ? 0.2 : 0.05));
        }
        for (int rule = 0; rule < ownChannels.length; rule++) {
            Patterns patterns = Patterns.of(RuleSet.presets().get(rule));
            for (int view = 2; view < 2 * Windows.COUNT; view++) {
                int window = view / 2;
                ownChannels[rule][view] =
                        Network.OF_WINDOWS + CHANNELS * (view % 2 == 0 ? window : Windows.swapped(window));
                shapeChannels[rule][view] = Network.OF_SHAPES + CHANNELS * Windows.shapes(patterns, view % 2, window);
            }
        }
    }

    void train(List<Example> examples, int epochs) {
        for (int epoch = 0; epoch < epochs; epoch++) {
            List<List<Example>> batches = batches(examples);
            for (int i = 0; i < batches.size(); i++) {
                learn(batches.get(i));
                step((float) (FIRST_RATE * (1 - (epoch + (double) i / batches.size()) / epochs)));
            }
        }
    }

    /** For the log. */
    String losses(List<Example> examples) {
        shards.forEach(shard -> {
            shard.valueError = 0;
            shard.moveLoss = 0;
        });
        batches(examples).forEach(this::learn);
        Arrays.fill(gradient, 0);
        double linearError = examples.stream()
                .mapToDouble(example ->
                        Math.pow(Fit.sigmoid(example.linear() / Evaluator.VALUE_SCALE) - example.target(), 2))
                .sum();
        return String.format(
                Locale.ROOT,
                "value error %.4f (linear %.4f), move loss %.3f",
                shards.stream().mapToDouble(shard -> shard.valueError).sum() / examples.size(),
                linearError / examples.size(),
                shards.stream().mapToDouble(shard -> shard.moveLoss).sum() / examples.size());
    }

    private List<List<Example>> batches(List<Example> examples) {
        List<List<Example>> batches = new ArrayList<>();
        for (List<Example> ofRule : examples.stream()
                .collect(Collectors.groupingBy(Example::rule, TreeMap::new, Collectors.toCollection(ArrayList::new)))
                .values()) {
            Collections.shuffle(ofRule, random);
            for (int start = 0; start < ofRule.size(); start += BATCH) {
                batches.add(ofRule.subList(start, Math.min(start + BATCH, ofRule.size())));
            }
        }
        Collections.shuffle(batches, random);
        return batches;
    }

    private void learn(List<Example> batch) {
        int[] own = ownChannels[batch.get(0).rule()];
        int[] ofShapes = shapeChannels[batch.get(0).rule()];
        for (int view = 2; view < own.length; view++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                channels[view * CHANNELS + channel] = weights[own[view] + channel] + weights[ofShapes[view] + channel];
            }
        }
        IntStream.range(0, SHARDS)
                .parallel()
                .forEach(shard -> batch.subList(batch.size() * shard / SHARDS, batch.size() * (shard + 1) / SHARDS)
                        .forEach(example -> shards.get(shard).add(example, weights, channels)));
        for (Gradient shard : shards) {
            for (int view = 2; view < own.length; view++) {
                for (int channel = 0; channel < CHANNELS; channel++) {
                    gradient[own[view] + channel] += shard.ofChannels[view * CHANNELS + channel];
                    gradient[ofShapes[view] + channel] += shard.ofChannels[view * CHANNELS + channel];
                }
            }
            for (int i = Network.OF_INPUTS; i < gradient.length; i++) {
                gradient[i] += shard.ofWeights[i];
            }
            Arrays.fill(shard.ofChannels, 0);
            Arrays.fill(shard.ofWeights, 0);
        }
    }

    private void step(float rate) {
        steps++;
        float unbiased = (float) (rate * Math.sqrt(1 - StrictMath.pow(0.998, steps)));
        for (int i = 0; i < weights.length; i++) {
            mean[i] += 0.1f * (gradient[i] - mean[i]);
            variance[i] += 0.002f * (gradient[i] * gradient[i] - variance[i]);
            weights[i] -= unbiased * mean[i] / ((float) Math.sqrt(variance[i]) + 0.01f)
                    + (i < Network.OF_SHAPES ? rate * DECAY * weights[i] : 0);
            // A number that has faded to almost nothing would be slow to reckon with.
            mean[i] = Math.abs(mean[i]) < 1e-20f ? 0 : mean[i];
            gradient[i] = 0;
        }
    }

    /** The weights as whole numbers, as {@link Network#read} takes them. */
    byte[] quantised() {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * weights.length);
        for (int i = 0; i < weights.length; i++) {
            int weight = Math.round(weights[i] * (i < Network.OF_INPUTS ? Network.CHANNEL_ONE : Network.WEIGHT_ONE));
            if (weight != (short) weight) {
                throw new IllegalStateException("weight " + i + ", " + weights[i] + ", does not fit 16 bits");
            }
            bytes.putShort((short) weight);
        }
        return bytes.array();
    }
}
