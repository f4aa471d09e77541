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
 * All the networks in training. A weight is the sum of parts, so that what is rarely seen learns from what is like it:
 * one part is common to all rules, and one is the rule's own. A window's channels also have both parts for the pair of
 * shapes that the rule sees in it. When earlier networks are refined they are one more part, which stands still, so the
 * decay of the others draws a weight back to what it was.
 */
final class NetworkWeights {
    private static final int OF_WINDOWS = Windows.COUNT * CHANNELS;
    private static final int OF_SHAPES = 256 * CHANNELS;
    private static final float COMMON_DECAY = 0.1f;
    private static final float OWN_DECAY = 1f;
    private static final float OWN_RATE = 0.5f;

    /** Times the usual. Earlier networks stand for more games than those that refine them. */
    private static final float DECAY_OF_REFINING = 10;

    private final char[] swapped = Windows.swapped();
    private final Part common;

    /** By the name of its file. */
    private final Map<String, View> views = new TreeMap<>();

    private static final class Part {
        final Adam windows;
        final Adam shapes = new Adam(OF_SHAPES, 0);
        final Adam head = new Adam(Head.WEIGHTS, 0.01f);

        Part(float decay) {
            windows = new Adam(OF_WINDOWS, decay);
        }

        void step(float rate, boolean headOnly) {
            head.step(rate);
            if (!headOnly) {
                windows.step(rate);
                shapes.step(rate);
            }
        }
    }

    /** One side's network under one rule. */
    private final class View {
        final Part own;

        /** By window: where the channels of its shapes are. */
        final int[] shapes = new int[Windows.COUNT];

        final float[] earlierWindows = new float[OF_WINDOWS];
        final float[] earlierHead = new float[Head.WEIGHTS];

        View(RuleSet rules, Side side, float decay) {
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
            for (int i = 0; i < OF_WINDOWS; i++) {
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

        /** The file. A channel that has left its range is put back, so that it can still learn. */
        byte[] quantised() {
            byte[] bytes = new byte[OF_WINDOWS + Short.BYTES * Head.WEIGHTS];
            Arrays.fill(bytes, (byte) Network.BIAS);
            for (int window = Example.WITH_STONES.nextSetBit(0);
                    window >= 0;
                    window = Example.WITH_STONES.nextSetBit(window + 1)) {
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
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(OF_WINDOWS);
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
            for (int window = Example.WITH_STONES.nextSetBit(0);
                    window >= 0;
                    window = Example.WITH_STONES.nextSetBit(window + 1)) {
                int from = (side == 0 ? window : swapped[window]) * Head.SUMS + side * CHANNELS;
                for (int channel = 0; channel < CHANNELS; channel++) {
                    float slope = gradient.ofChannels[from + channel];
                    own.windows.gradient[window * CHANNELS + channel] += slope;
                    own.shapes.gradient[shapes[window] + channel] += slope;
                }
            }
            addTo(own.head.gradient, gradient.ofHeads[side]);
        }
    }

    private NetworkWeights(float decay) {
        common = new Part(decay * COMMON_DECAY);
        for (RuleSet rules : Evaluators.TRAINED) {
            for (Side side : Side.values()) {
                views.computeIfAbsent(
                        Evaluators.fileName(rules, side), name -> new View(rules, side, decay * OWN_DECAY));
            }
        }
    }

    /** The earlier networks' files are asked for by name. */
    NetworkWeights(Function<String, byte[]> earlier) {
        this(DECAY_OF_REFINING);
        views.forEach((name, view) -> view.startFrom(earlier.apply(name)));
    }

    NetworkWeights(Random random) {
        this(1);
        for (int i = 0; i < OF_SHAPES; i++) {
            common.shapes.weights[i] = (float) (0.15 * random.nextGaussian());
        }
        for (int i = 0; i < Head.WEIGHTS; i++) {
            common.head.weights[i] = (float) ((i < Head.OF_VALUE ? 0.15 : 0.03) * random.nextGaussian());
        }
    }

    private static void addTo(float[] sums, float[] terms) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += terms[i];
        }
    }

    private View view(RuleSet rules, int side) {
        return requireNonNull(views.get(Evaluators.fileName(rules, side == 0 ? Side.X : Side.O)));
    }

    float[] head(RuleSet rules, int side) {
        return view(rules, side).head();
    }

    Network network(RuleSet rules) {
        byte[] ofX = view(rules, 0).quantised();
        return new Network(
                ofX, view(rules, 1) == view(rules, 0) ? ofX : view(rules, 1).quantised());
    }

    /** Takes a step down the gradients, which are all of one rule. */
    void step(RuleSet rules, List<Gradient> gradients, float rate, boolean headOnly) {
        Gradient sum = gradients.get(0);
        for (Gradient other : gradients.subList(1, gradients.size())) {
            addTo(sum.ofChannels, other.ofChannels);
            addTo(sum.ofHeads[0], other.ofHeads[0]);
            addTo(sum.ofHeads[1], other.ofHeads[1]);
        }
        view(rules, 0).add(sum, 0);
        view(rules, 1).add(sum, 1);
        for (View view : new LinkedHashSet<>(List.of(view(rules, 0), view(rules, 1)))) {
            addTo(common.windows.gradient, view.own.windows.gradient);
            addTo(common.shapes.gradient, view.own.shapes.gradient);
            addTo(common.head.gradient, view.own.head.gradient);
            view.own.step(OWN_RATE * rate, headOnly);
        }
        common.step(rate, headOnly);
    }

    /** By name. */
    Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        views.forEach((name, view) -> files.put(name, view.quantised()));
        return files;
    }
}
