package io.github.caro4j.benchmarks.trainer.fitting;

import static io.github.caro4j.engine.internal.eval.Head.HIDDEN;
import static io.github.caro4j.engine.internal.eval.Head.INPUTS;
import static io.github.caro4j.engine.internal.eval.Head.SUMS;
import static io.github.caro4j.engine.internal.eval.MoveFeatures.OF_A_MOVE;
import static io.github.caro4j.engine.internal.eval.Network.CHANNELS;
import static io.github.caro4j.engine.internal.eval.Network.WORDS;

import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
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

    /** The gradient of each side's {@link Network#WEIGHTS}, X first. The part for the shapes is left at 0. */
    final float[][] ofWeights = new float[2][Network.WEIGHTS];

    /** The gradient of the embeddings. Each window has X's channels and then O's channels. */
    final float[] ofEmbeddings = new float[Windows.COUNT * SUMS];

    double valueError;
    double linearError;
    double moveLoss;
    double riskLoss;

    /** Each cell's channels after ReLU, starting with the side to move. */
    private final long[] cells = new long[MOST_CELLS * WORDS];

    /** For each cell, a bit mask of the channels that are above 0. Only these channels pass a gradient back. */
    private final int[] activeChannels = new int[MOST_CELLS];

    private final float[] odds = new float[MOST_CELLS];

    /** Adds one example's gradient. The embeddings are packed as in {@link Network#embeddings}. */
    void add(Example example, float[] weights, long[] embeddings) {
        float[] gradient = ofWeights[example.side()];
        float[] inputs = accumulate(example, embeddings);
        float[] hidden = forward(inputs, weights, Head.HIDDEN_LAYER, HIDDEN);
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = Math.max(0, hidden[unit]);
        }
        float[] withBias = Arrays.copyOf(hidden, HIDDEN + 1);
        withBias[HIDDEN] = 1;
        float linear = example.linear() / Evaluator.VALUE_SCALE;
        float value = linear + forward(hidden, weights, Head.VALUE_LAYER, 1)[0];
        float doublings = forward(withBias, weights, Head.RISK_LAYER, 1)[0];
        float[] policyWeights = forward(withBias, weights, Head.POLICY_LAYER, SUMS);

        // The value loss and the policy loss are cross-entropies. The value is compared with how the game went, and the
        // policy with the move that the search chose.
        float error = (float) PlayedGame.sigmoid(value) - example.target();
        valueError += error * error;
        linearError += Math.pow(PlayedGame.sigmoid(linear) - example.target(), 2);
        float riskGradient = riskGradient(doublings, value * Evaluator.VALUE_SCALE - example.searched());
        float[] policyGradient = policyGradient(policyWeights, example.moves(), weights, gradient);

        float[] hiddenGradient = new float[HIDDEN + 1];
        backward(withBias, hiddenGradient, weights, gradient, Head.POLICY_LAYER, policyGradient);
        backward(hidden, hiddenGradient, weights, gradient, Head.VALUE_LAYER, error);
        backward(withBias, hiddenGradient, weights, gradient, Head.RISK_LAYER, riskGradient);
        float[] inputGradient = new float[INPUTS];
        backward(inputs, inputGradient, weights, gradient, Head.HIDDEN_LAYER, Arrays.copyOf(hiddenGradient, HIDDEN));
        backwardToEmbeddings(example, inputGradient, policyWeights);
    }

    /** Computes the channels of each cell, and returns the inputs of the head. */
    private float[] accumulate(Example example, long[] embeddings) {
        char[] windows = example.windows();
        long[] sums = new long[2 * WORDS];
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
        float[] inputs = new float[INPUTS];
        for (int input = 0; input < INPUTS; input++) {
            int value = input < SUMS
                    ? (char) (sums[input / 8 * 2 + input % 2] >>> (input % 8 / 2 * 16))
                    : example.scalarInputs()[input - SUMS];
            inputs[input] = (float) value / Head.UNIT_ONE;
        }
        return inputs;
    }

    /** Gathers the top bits of the eight bytes into one byte. */
    private static int topBits(long word) {
        return (int) (((word & Network.SIGNS) * 0x0002_0408_1020_4081L) >>> 56);
    }

    private int channel(int cell, int channel) {
        return (int) (cells[cell * WORDS + (channel >>> 3)] >>> (8 * channel)) & 0xFF;
    }

    /** Returns the outputs of the layer whose weights begin at the index {@code start}. */
    private static float[] forward(float[] from, float[] weights, int start, int width) {
        float[] to = new float[width];
        for (int i = 0; i < from.length; i++) {
            float value = from[i];
            if (value != 0) {
                for (int j = 0, at = start + i * width; j < width; j++) {
                    to[j] += value * weights[at + j];
                }
            }
        }
        return to;
    }

    /**
     * The backward pass of one layer. Given the gradient of the layer's outputs, it adds to the gradients of the
     * layer's weights and inputs. An input that is 0 gets no gradient, which is the derivative of ReLU.
     */
    private static void backward(
            float[] from, float[] fromGradient, float[] weights, float[] gradient, int start, float... toGradient) {
        for (int i = 0; i < from.length; i++) {
            float value = from[i];
            if (value != 0) {
                float sum = 0;
                for (int j = 0, at = start + i * toGradient.length; j < toGradient.length; j++) {
                    gradient[at + j] += value * toGradient[j];
                    sum += weights[at + j] * toGradient[j];
                }
                fromGradient[i] += sum;
            }
        }
    }

    /**
     * Computes the softmax over the candidate moves, and returns the gradient of the policy weights. Afterwards
     * {@link #odds} holds the derivative of the loss with respect to each move's score.
     */
    private float[] policyGradient(float[] policyWeights, char[] moves, float[] weights, float[] gradient) {
        int options = moves.length / OF_A_MOVE;
        for (int option = 0; option < options; option++) {
            float score = 0;
            for (int active = activeChannels[option]; active != 0; active &= active - 1) {
                int channel = Integer.numberOfTrailingZeros(active);
                score += channel(option, channel) * policyWeights[channel];
            }
            score /= Network.CHANNEL_ONE;
            for (int i = 0; i < OF_A_MOVE; i++) {
                score += weights[Network.MOVE_WEIGHTS + moves[option * OF_A_MOVE + i]];
            }
            odds[option] = score;
        }
        float ofChosen = odds[0];
        float total = 0;
        for (int option = 0; option < options; option++) {
            odds[option] = (float) Math.exp(Math.max(-60, Math.min(60, odds[option] - ofChosen)));
            total += odds[option];
        }
        moveLoss -= Math.log(odds[0] / (double) total);
        float[] policyGradient = new float[SUMS];
        for (int option = 0; option < options; option++) {
            float derivative = odds[option] / total - (option == 0 ? 1 : 0);
            odds[option] = Math.abs(derivative) < NEGLIGIBLE ? 0 : POLICY_WEIGHT * derivative;
            for (int i = 0; i < OF_A_MOVE && odds[option] != 0; i++) {
                gradient[Network.MOVE_WEIGHTS + moves[option * OF_A_MOVE + i]] += odds[option];
            }
            for (int active = odds[option] == 0 ? 0 : activeChannels[option]; active != 0; active &= active - 1) {
                int channel = Integer.numberOfTrailingZeros(active);
                policyGradient[channel] += odds[option] / Network.CHANNEL_ONE * channel(option, channel);
            }
        }
        return policyGradient;
    }

    /**
     * Returns the gradient of the risk layer's output. The risk loss assumes that the drop from the value to the
     * search's result is exponentially distributed. About half of all searches drop, so the mean of twice the drop is
     * the risk.
     */
    private float riskGradient(float doublings, float drop) {
        double ratio = 2 * (2 + Math.max(0, Math.min(LARGEST_DROP, drop))) / (Head.USUAL_RISK * Math.pow(2, doublings));
        riskLoss += doublings * Math.log(2) + ratio;
        // The derivative is clipped, so that one rare large drop does not disturb the hidden units.
        return RISK_WEIGHT * (float) Math.max(-20, 1 - ratio);
    }

    private void backwardToEmbeddings(Example example, float[] inputGradient, float[] policyWeights) {
        char[] windows = example.windows();
        int mover = example.side() * CHANNELS;
        for (int cell = 0; cell < windows.length / 4; cell++) {
            float scoreGradient = cell < example.moves().length / OF_A_MOVE ? odds[cell] : 0;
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
