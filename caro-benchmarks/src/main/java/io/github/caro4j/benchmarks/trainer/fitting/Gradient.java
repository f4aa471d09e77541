package io.github.caro4j.benchmarks.trainer.fitting;

import static io.github.caro4j.engine.internal.eval.Head.HIDDEN;
import static io.github.caro4j.engine.internal.eval.Head.INPUTS;
import static io.github.caro4j.engine.internal.eval.Head.SUMS;
import static io.github.caro4j.engine.internal.eval.Network.CHANNELS;
import static io.github.caro4j.engine.internal.eval.Network.WORDS;

import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import java.util.Arrays;

/**
 * The forward and backward pass of the {@link Network}. An instance adds up the gradient of examples that share one
 * rule, on one thread. The forward pass uses the quantized embeddings that the engine uses, so training makes up for
 * their rounding (quantization-aware training).
 */
final class Gradient {
    private static final float INPUT_PER_CHANNEL = (float) Network.CHANNEL_ONE / Head.UNIT_ONE;
    private static final float NEGLIGIBLE = 1e-4f;
    private static final int MOST_CELLS = 1024;

    // The weights of the policy loss and of the risk loss, relative to the value loss.
    private static final float POLICY_WEIGHT = 0.1f;
    private static final float RISK_WEIGHT = 0.01f;

    /**
     * The drop from the value to the search's result is capped, because a forced loss would otherwise outweigh
     * everything else.
     */
    private static final int LARGEST_DROP = 500;

    /** The gradient of each side's head, X first. */
    final float[][] ofHeads = new float[2][Head.WEIGHTS];

    /** The gradient of the embeddings. Each window has X's channels and then O's channels. */
    final float[] ofEmbeddings = new float[Windows.COUNT * SUMS];

    double valueError;
    double moveLoss;
    double riskLoss;

    /** Each cell's channels after ReLU, starting with the side to move. */
    private final long[] cells = new long[MOST_CELLS * WORDS];

    /** For each cell, a bit mask of the channels that are above 0. Only these channels pass a gradient back. */
    private final int[] activeChannels = new int[MOST_CELLS];

    private final long[] sums = new long[2 * WORDS];
    private final float[] odds = new float[MOST_CELLS];

    // The activations of the layers, and the gradient of the loss with respect to each of them.
    private final float[] inputs = new float[INPUTS];
    private final float[] hidden = new float[HIDDEN + 1];
    private final float[] policyWeights = new float[SUMS];
    private final float[] inputGradient = new float[INPUTS];
    private final float[] hiddenGradient = new float[HIDDEN + 1];
    private final float[] policyGradient = new float[SUMS];

    /** Adds one example's gradient. The embeddings are packed as in {@link Network#embeddings}. */
    void add(Example example, float[] head, long[] embeddings) {
        float[] ofHead = ofHeads[example.side()];
        accumulate(example, embeddings);
        forward(inputs, head, Head.HIDDEN_LAYER, hidden, HIDDEN);
        float value = example.linear() / Evaluator.VALUE_SCALE;
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = Math.max(0, hidden[unit]);
            value += hidden[unit] * head[Head.VALUE_LAYER + unit];
        }
        hidden[HIDDEN] = 1;
        forward(hidden, head, Head.POLICY_LAYER, policyWeights, SUMS);

        // The value loss and the policy loss are cross-entropies. The value is compared with how the game went, and the
        // policy with the move that the search chose.
        float error = (float) PlayedGame.sigmoid(value) - example.target();
        valueError += error * error;
        backwardFromPolicy(example.scores());

        backward(hidden, hiddenGradient, head, ofHead, Head.POLICY_LAYER, policyGradient, SUMS);
        backwardFromOutput(error, head, ofHead, Head.VALUE_LAYER, HIDDEN);
        backwardFromRisk(value * Evaluator.VALUE_SCALE - example.searched(), head, ofHead);
        backward(inputs, inputGradient, head, ofHead, Head.HIDDEN_LAYER, hiddenGradient, HIDDEN);
        backwardToEmbeddings(example);
    }

    private void accumulate(Example example, long[] embeddings) {
        char[] windows = example.windows();
        Arrays.fill(sums, 0);
        for (int cell = 0; cell < windows.length / 4; cell++) {
            int a = windows[4 * cell] * WORDS;
            int b = windows[4 * cell + 1] * WORDS;
            int c = windows[4 * cell + 2] * WORDS;
            int d = windows[4 * cell + 3] * WORDS;
            int active = 0;
            for (int word = 0; word < WORDS; word++) {
                int at = word ^ (2 * example.side());
                long positive =
                        Network.relu(embeddings[a + at] + embeddings[b + at] + embeddings[c + at] + embeddings[d + at]);
                sums[2 * word] += positive & Network.EVEN_BYTES;
                sums[2 * word + 1] += positive >>> 8 & Network.EVEN_BYTES;
                cells[cell * WORDS + word] = positive;
                active |= topBits(positive + ~Network.SIGNS) << (8 * word);
            }
            activeChannels[cell] = active;
        }
        for (int input = 0; input < INPUTS; input++) {
            int value = input < SUMS
                    ? (char) (sums[input / 8 * 2 + input % 2] >>> (input % 8 / 2 * 16))
                    : example.scalarInputs()[input - SUMS];
            inputs[input] = (float) value / Head.UNIT_ONE;
        }
    }

    /** Gathers the top bits of the eight bytes into one byte. */
    private static int topBits(long word) {
        return (int) (((word & Network.SIGNS) * 0x0002_0408_1020_4081L) >>> 56);
    }

    private int channel(int cell, int channel) {
        return (int) (cells[cell * WORDS + (channel >>> 3)] >>> (8 * channel)) & 0xFF;
    }

    private static void forward(float[] from, float[] head, int start, float[] to, int width) {
        Arrays.fill(to, 0);
        for (int i = 0; i < from.length; i++) {
            float value = from[i];
            if (value != 0) {
                for (int j = 0, at = start + i * width; j < width; j++) {
                    to[j] += value * head[at + j];
                }
            }
        }
    }

    /** The backward pass of one layer. An input that is 0 gets no gradient, which is the derivative of ReLU. */
    private static void backward(
            float[] from,
            float[] fromGradient,
            float[] head,
            float[] ofHead,
            int start,
            float[] toGradient,
            int width) {
        for (int i = 0; i < from.length; i++) {
            float value = from[i];
            float even = 0;
            float odd = 0;
            if (value != 0) {
                for (int j = 0, at = start + i * width; j < width; j += 2) {
                    ofHead[at + j] += value * toGradient[j];
                    ofHead[at + j + 1] += value * toGradient[j + 1];
                    even += head[at + j] * toGradient[j];
                    odd += head[at + j + 1] * toGradient[j + 1];
                }
            }
            fromGradient[i] = even + odd;
        }
    }

    /**
     * Computes the softmax over the candidate moves, and the gradient of the policy weights. Afterwards {@link #odds}
     * holds the derivative of the loss with respect to each move's score.
     */
    private void backwardFromPolicy(short[] scores) {
        float total = 0;
        for (int option = 0; option < scores.length; option++) {
            float correction = 0;
            for (int active = activeChannels[option]; active != 0; active &= active - 1) {
                int channel = Integer.numberOfTrailingZeros(active);
                correction += channel(option, channel) * policyWeights[channel];
            }
            float score = (float) (scores[option] - scores[0]) / MoveOrdering.SCALE + correction / Network.CHANNEL_ONE;
            odds[option] = (float) Math.exp(Math.max(-60, Math.min(60, score)));
            total += odds[option];
        }
        moveLoss -= Math.log(odds[0] / (double) total);
        Arrays.fill(policyGradient, 0);
        for (int option = 0; option < scores.length; option++) {
            float derivative = odds[option] / total - (option == 0 ? 1 : 0);
            odds[option] = Math.abs(derivative) < NEGLIGIBLE ? 0 : POLICY_WEIGHT * derivative;
            for (int active = odds[option] == 0 ? 0 : activeChannels[option]; active != 0; active &= active - 1) {
                int channel = Integer.numberOfTrailingZeros(active);
                policyGradient[channel] += odds[option] / Network.CHANNEL_ONE * channel(option, channel);
            }
        }
    }

    /**
     * The risk loss assumes that the drop from the value to the search's result is exponentially distributed. About
     * half of all searches drop, so the mean of twice the drop is the risk.
     */
    private void backwardFromRisk(float drop, float[] head, float[] ofHead) {
        float doublings = 0;
        for (int unit = 0; unit <= HIDDEN; unit++) {
            doublings += hidden[unit] * head[Head.RISK_LAYER + unit];
        }
        double ratio = 2 * (2 + Math.max(0, Math.min(LARGEST_DROP, drop))) / (Head.USUAL_RISK * Math.pow(2, doublings));
        riskLoss += doublings * Math.log(2) + ratio;
        // The derivative is clipped, so that one rare large drop does not disturb the hidden units.
        backwardFromOutput(RISK_WEIGHT * (float) Math.max(-20, 1 - ratio), head, ofHead, Head.RISK_LAYER, HIDDEN + 1);
    }

    /** The backward pass of a layer with one output, which reads the first {@code units} hidden units. */
    private void backwardFromOutput(float derivative, float[] head, float[] ofHead, int start, int units) {
        for (int unit = 0; unit < units; unit++) {
            ofHead[start + unit] += derivative * hidden[unit];
            hiddenGradient[unit] += hidden[unit] > 0 ? derivative * head[start + unit] : 0;
        }
    }

    private void backwardToEmbeddings(Example example) {
        char[] windows = example.windows();
        int mover = example.side() * CHANNELS;
        for (int cell = 0; cell < windows.length / 4; cell++) {
            float scoreGradient = cell < example.scores().length ? odds[cell] : 0;
            int a = windows[4 * cell] * SUMS;
            int b = windows[4 * cell + 1] * SUMS;
            int c = windows[4 * cell + 2] * SUMS;
            int d = windows[4 * cell + 3] * SUMS;
            for (int active = activeChannels[cell]; active != 0; active &= active - 1) {
                int channel = Integer.numberOfTrailingZeros(active);
                float derivative = inputGradient[channel] * INPUT_PER_CHANNEL + scoreGradient * policyWeights[channel];
                ofEmbeddings[a + (channel ^ mover)] += derivative;
                ofEmbeddings[b + (channel ^ mover)] += derivative;
                ofEmbeddings[c + (channel ^ mover)] += derivative;
                ofEmbeddings[d + (channel ^ mover)] += derivative;
            }
        }
    }
}
