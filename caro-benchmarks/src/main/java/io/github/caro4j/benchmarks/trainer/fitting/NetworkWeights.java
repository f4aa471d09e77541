package io.github.caro4j.benchmarks.trainer.fitting;

import static io.github.caro4j.engine.internal.eval.Network.CHANNELS;
import static java.util.Objects.requireNonNull;

import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.Patterns;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The weights of all the networks during training. Each weight is a sum of parts, so that a rare pattern can learn from
 * similar patterns:
 *
 * <ul>
 *   <li>One part is shared by all rules, and one part belongs to the rule alone.
 *   <li>An embedding has these two parts for its window, and two more for the pair of line shapes that the rule sees in
 *       the window.
 *   <li>In fine-tuning, the earlier network is one more part, which is frozen. The weight decay of the other parts then
 *       pulls each weight back towards its earlier value.
 * </ul>
 */
final class NetworkWeights {
    private static final int WINDOW_WEIGHTS = Windows.COUNT * CHANNELS;
    private static final int SHAPE_WEIGHTS = 256 * CHANNELS;
    private static final int[] TRAINED_WINDOWS = Example.WITH_STONES.stream().toArray();

    private static final double RATE_FROM_SCRATCH = 0.015;
    private static final double RATE_OF_FINE_TUNING = 0.004;

    /** The part that all rules share has this fraction of the weight decay of a rule's own part. */
    private static final float COMMON_DECAY = 0.1f;

    /** A rule's own part has this fraction of the learning rate of the shared part. */
    private static final float OWN_RATE = 0.5f;

    /**
     * Fine-tuning multiplies the weight decay by this factor, because the earlier networks have learnt from more games
     * than the fine-tuning has.
     */
    private static final float FINE_TUNING_DECAY = 10;

    private final char[] swapped = Windows.swapped();
    private final Part common;
    private final double firstRate;

    /** The networks in training, keyed by the names of their files. */
    private final Map<String, SideNetwork> networks = new TreeMap<>();

    private static final class Part {
        final Adam windows;
        final Adam shapes = new Adam(SHAPE_WEIGHTS, 0);
        final Adam head = new Adam(Head.WEIGHTS, 0.01f);

        Part(float decay) {
            windows = new Adam(WINDOW_WEIGHTS, decay);
        }

        void step(float rate, boolean headOnly) {
            head.step(rate);
            if (!headOnly) {
                windows.step(rate);
                shapes.step(rate);
            }
        }
    }

    /** One side's network under one rule, which becomes one weights file. */
    private final class SideNetwork {
        final Part own;

        /** For each window, the index at which the weights for its pair of shapes start. */
        final int[] shapes = new int[Windows.COUNT];

        final float[] earlierWindows = new float[WINDOW_WEIGHTS];
        final float[] earlierHead = new float[Head.WEIGHTS];

        SideNetwork(RuleSet rules, Side side, float decay) {
            own = new Part(decay);
            char[] cells = Windows.cells();
            Patterns patterns = Patterns.of(rules);
            for (int window = 0; window < shapes.length; window++) {
                int both = patterns.shapesAmid(cells[side == Side.X ? window : swapped[window]]);
                shapes[window] = CHANNELS * (side == Side.X ? both : both >>> 4 | (both & 15) << 4);
            }
        }

        void startFrom(byte[] file) {
            ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
            for (int i = 0; i < WINDOW_WEIGHTS; i++) {
                earlierWindows[i] = (float) (bytes.get() - Network.BIAS) / Network.CHANNEL_ONE;
            }
            for (int i = 0; i < Head.WEIGHTS; i++) {
                earlierHead[i] = (float) bytes.getShort() / Head.WEIGHT_ONE;
            }
        }

        float[] head() {
            float[] head = earlierHead.clone();
            addTo(head, common.head.weights);
            addTo(head, own.head.weights);
            return head;
        }

        /**
         * Returns the contents of the weights file. A channel that has left its range is clamped in the trained weights
         * too, so that later steps can still move it.
         */
        byte[] quantized() {
            byte[] bytes = new byte[WINDOW_WEIGHTS + Short.BYTES * Head.WEIGHTS];
            Arrays.fill(bytes, (byte) Network.BIAS);
            for (int window : TRAINED_WINDOWS) {
                for (int i = window * CHANNELS, shape = shapes[window]; i < (window + 1) * CHANNELS; i++, shape++) {
                    float weight = earlierWindows[i]
                            + common.windows.weights[i]
                            + own.windows.weights[i]
                            + common.shapes.weights[shape]
                            + own.shapes.weights[shape];
                    int rounded = (int) (weight * Network.CHANNEL_ONE + Network.BIAS + 0.5f);
                    bytes[i] = (byte) Math.max(0, Math.min(2 * Network.BIAS - 1, rounded));
                    if (bytes[i] != rounded) {
                        own.windows.weights[i] += (float) (bytes[i] - rounded) / Network.CHANNEL_ONE;
                    }
                }
            }
            ByteBuffer rest =
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(WINDOW_WEIGHTS);
            float[] head = head();
            for (int i = 0; i < Head.WEIGHTS; i++) {
                int weight = Math.round(head[i] * Head.WEIGHT_ONE);
                if (weight != (short) weight) {
                    throw new IllegalStateException(
                            "weight " + i + " of a head, " + head[i] + ", does not fit 16 bits");
                }
                rest.putShort((short) weight);
            }
            return bytes;
        }

        void add(Gradient gradient, int side) {
            for (int window : TRAINED_WINDOWS) {
                int from = (side == 0 ? window : swapped[window]) * Head.SUMS + side * CHANNELS;
                for (int channel = 0; channel < CHANNELS; channel++) {
                    float derivative = gradient.ofEmbeddings[from + channel];
                    own.windows.gradient[window * CHANNELS + channel] += derivative;
                    own.shapes.gradient[shapes[window] + channel] += derivative;
                }
            }
            addTo(own.head.gradient, gradient.ofHeads[side]);
        }
    }

    private NetworkWeights(double firstRate, float decay) {
        this.firstRate = firstRate;
        common = new Part(decay * COMMON_DECAY);
        for (RuleSet rules : Evaluators.TRAINED) {
            for (Side side : Side.values()) {
                networks.computeIfAbsent(Evaluators.fileName(rules, side), name -> new SideNetwork(rules, side, decay));
            }
        }
    }

    /** Starts from earlier networks. The function returns the contents of a weights file, given its name. */
    NetworkWeights(Function<String, byte[]> earlier) {
        this(RATE_OF_FINE_TUNING, FINE_TUNING_DECAY);
        networks.forEach((name, sideNetwork) -> sideNetwork.startFrom(earlier.apply(name)));
    }

    /** Starts from random weights. */
    NetworkWeights(Random random) {
        this(RATE_FROM_SCRATCH, 1);
        for (int i = 0; i < SHAPE_WEIGHTS; i++) {
            common.shapes.weights[i] = (float) (0.15 * random.nextGaussian());
        }
        for (int i = 0; i < Head.WEIGHTS; i++) {
            common.head.weights[i] = (float) ((i < Head.VALUE_LAYER ? 0.15 : 0.03) * random.nextGaussian());
        }
    }

    private static void addTo(float[] sums, float[] terms) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += terms[i];
        }
    }

    private SideNetwork sideNetwork(RuleSet rules, int side) {
        return requireNonNull(networks.get(Evaluators.fileName(rules, side == 0 ? Side.X : Side.O)));
    }

    float[] head(RuleSet rules, int side) {
        return sideNetwork(rules, side).head();
    }

    Network network(RuleSet rules) {
        return new Network(
                sideNetwork(rules, 0).quantized(), sideNetwork(rules, 1).quantized());
    }

    /**
     * Takes one optimizer step. All the gradients must come from examples with the given rules.
     *
     * @param left the share of the training that is still to come, by which the first learning rate is multiplied
     */
    void step(RuleSet rules, List<Gradient> gradients, double left, boolean headOnly) {
        float rate = (float) (firstRate * left);
        for (Gradient gradient : gradients) {
            sideNetwork(rules, 0).add(gradient, 0);
            sideNetwork(rules, 1).add(gradient, 1);
        }
        for (SideNetwork sideNetwork : new LinkedHashSet<>(List.of(sideNetwork(rules, 0), sideNetwork(rules, 1)))) {
            addTo(common.windows.gradient, sideNetwork.own.windows.gradient);
            addTo(common.shapes.gradient, sideNetwork.own.shapes.gradient);
            addTo(common.head.gradient, sideNetwork.own.head.gradient);
            sideNetwork.own.step(OWN_RATE * rate, headOnly);
        }
        common.step(rate, headOnly);
    }

    /** Returns the contents of the weights files, keyed by file name. */
    Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        networks.forEach((name, sideNetwork) -> files.put(name, sideNetwork.quantized()));
        return files;
    }
}
