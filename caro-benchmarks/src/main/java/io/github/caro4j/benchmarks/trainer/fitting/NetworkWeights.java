package io.github.caro4j.benchmarks.trainer.fitting;

import static io.github.caro4j.engine.internal.eval.Network.BY_RULE;
import static io.github.caro4j.engine.internal.eval.Network.CHANNELS;
import static io.github.caro4j.engine.internal.eval.Network.WEIGHTS;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.MoveFeatures;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The weights of the {@link Network} during training. They are floats, in the same parts as in the network's file. */
final class NetworkWeights {
    private static final double RATE_FROM_SCRATCH = 0.012;
    private static final double RATE_OF_FINE_TUNING = 0.005;

    /** The learning rate rises from 0 during this many steps, while the optimizer learns the size of the gradients. */
    private static final int WARM_UP = 50;

    /** The weights of a trait have this fraction of the learning rate of the weights that all rules share. */
    private static final float RATE_OF_TRAITS = 0.5f;

    private final Adam windows = new Adam(Windows.COUNT * CHANNELS, 0.1f);

    /** The first part is shared by all rules. Each other part belongs to a trait, and is used from BY_RULE on. */
    private final List<Adam> parts = Stream.iterate(new Adam(WEIGHTS, 0.005f), any -> new Adam(WEIGHTS, 0.1f))
            .limit(1 + Network.TRAITS)
            .toList();

    private final double firstRate;
    private int steps;

    /** The embeddings that {@link #embeddings} returned last. */
    private long[] rounded = {};

    /** Starts from the contents of a network's file. */
    NetworkWeights(byte[] file) {
        firstRate = RATE_OF_FINE_TUNING;
        ByteBuffer bytes = Network.afterHeader(file);
        for (int i = 0; i < windows.weights.length; i++) {
            windows.weights[i] = (float) (bytes.get() - Network.BIAS) / Network.CHANNEL_ONE;
        }
        for (int part = 0; part < parts.size(); part++) {
            for (int i = firstOf(part); i < WEIGHTS; i++) {
                parts.get(part).weights[i] = (float) bytes.getShort() / Head.WEIGHT_ONE;
            }
        }
    }

    /** Starts from random weights. Only the scores for a move's shapes start from those of the linear model. */
    NetworkWeights(Random random) {
        firstRate = RATE_FROM_SCRATCH;
        float[] shared = parts.get(0).weights;
        for (int i = 0; i < Network.MOVE_WEIGHTS; i++) {
            shared[i] = (float) ((i < Head.HIDDEN_LAYER ? 0.03 : 0.15) * random.nextGaussian());
        }
        MoveOrdering linear = new LinearOrdering(boardFor(RuleSet.CARO), LinearWeights.FITTED);
        for (int index = 0, at = Network.MOVE_WEIGHTS; index < Combination.COUNT; index++, at++) {
            int shapes = Combination.sortedShapes(index);
            shared[at + MoveFeatures.MADE] = (float) linear.ofShapes(shapes, 0) / MoveOrdering.SCALE;
            shared[at + MoveFeatures.TAKEN] = (float) linear.ofShapes(0, shapes) / MoveOrdering.SCALE;
        }
    }

    private static int firstOf(int part) {
        return part == 0 ? 0 : BY_RULE;
    }

    private static PatternBoard boardFor(RuleSet rules) {
        return new PatternBoard(Board.empty(rules, 15));
    }

    /** Returns a bit for each of the parts that count for the side. */
    private static int partsOf(RuleSet rules, int side) {
        return Network.traits(boardFor(rules), side) << 1 | 1;
    }

    /** Returns the {@link Network#WEIGHTS} that apply to a side under the rules. */
    float[] ofSide(RuleSet rules, int side) {
        float[] sums = new float[WEIGHTS];
        for (int left = partsOf(rules, side); left != 0; left &= left - 1) {
            addTo(sums, parts.get(Integer.numberOfTrailingZeros(left)).weights, 0);
        }
        return sums;
    }

    private static void addTo(float[] sums, float[] terms, int first) {
        for (int i = first; i < sums.length; i++) {
            sums[i] += terms[i];
        }
    }

    /** Returns the embeddings that the engine would use under the rules, with all their rounding. */
    long[] embeddings(RuleSet rules) {
        rounded = new Network(file(), boardFor(rules)).embeddings;
        return rounded;
    }

    /**
     * Takes one optimizer step. The gradients must have been computed with the last result of {@link #embeddings}.
     *
     * @param left the share of the training that is still to come, by which the first learning rate is multiplied
     */
    void step(RuleSet rules, List<Gradient> gradients, double left) {
        Gradient total = gradients.get(0);
        for (Gradient other : gradients.subList(1, gradients.size())) {
            addTo(total.ofEmbeddings, other.ofEmbeddings, 0);
            addTo(total.ofWeights[0], other.ofWeights[0], 0);
            addTo(total.ofWeights[1], other.ofWeights[1], 0);
        }
        for (int side = 0; side < 2; side++) {
            splitEmbeddings(total, boardFor(rules), side);
            for (int used = partsOf(rules, side); used != 0; used &= used - 1) {
                int part = Integer.numberOfTrailingZeros(used);
                addTo(parts.get(part).gradient, total.ofWeights[side], firstOf(part));
            }
        }
        float rate = (float) (firstRate * left * Math.min(WARM_UP, ++steps) / WARM_UP);
        windows.step(rate);
        for (int used = partsOf(rules, 0) | partsOf(rules, 1); used != 0; used &= used - 1) {
            int part = Integer.numberOfTrailingZeros(used);
            parts.get(part).step(part == 0 ? rate : RATE_OF_TRAITS * rate);
        }
    }

    /**
     * Passes the gradient of one side's embeddings on to the windows and the shapes that they are the sums of. A
     * channel at the end of its range is not pushed further out, or it could never come back.
     */
    private void splitEmbeddings(Gradient gradient, PatternBoard board, int side) {
        for (int window = 0; window < Windows.COUNT; window++) {
            int ofWindow = Windows.seenBy(side, window) * CHANNELS;
            int ofShapes = Network.SHAPE_WEIGHTS + Windows.shapes(board.patterns, side, window) * CHANNELS;
            int at = window * Head.SUMS + side * CHANNELS;
            for (int channel = Windows.hasStone(window) ? 0 : CHANNELS; channel < CHANNELS; channel++, at++) {
                float derivative = gradient.ofEmbeddings[at];
                int stored = (int) (rounded[at >>> 3] >>> (Byte.SIZE * at)) & 0xFF;
                if ((stored > 0 || derivative < 0) && (stored < 2 * Network.BIAS - 1 || derivative > 0)) {
                    windows.gradient[ofWindow + channel] += derivative;
                    gradient.ofWeights[side][ofShapes + channel] += derivative;
                }
            }
        }
    }

    /** Returns the contents of the network's file. */
    byte[] file() {
        ByteBuffer bytes = ByteBuffer.allocate(Network.FILE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(Network.header());
        for (float weight : windows.weights) {
            int channel = Math.round(weight * Network.CHANNEL_ONE) + Network.BIAS;
            bytes.put((byte) Math.max(0, Math.min(2 * Network.BIAS - 1, channel)));
        }
        for (int part = 0; part < parts.size(); part++) {
            float[] weights = parts.get(part).weights;
            for (int i = firstOf(part); i < WEIGHTS; i++) {
                int weight = Math.round(weights[i] * Head.WEIGHT_ONE);
                if (weight != (short) weight) {
                    throw new IllegalStateException("weight " + i + ", " + weights[i] + ", does not fit 16 bits");
                }
                bytes.putShort((short) weight);
            }
        }
        return bytes.array();
    }
}
