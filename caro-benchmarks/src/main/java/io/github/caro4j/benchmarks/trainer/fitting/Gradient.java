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
 * The network forwards and backwards. It adds up the gradient of examples under one rule, on one thread. Forwards the
 * channels are rounded as the engine has them, so that training makes up for the rounding.
 */
final class Gradient {
    private static final float INPUT_PER_CHANNEL = (float) Network.CHANNEL_ONE / Head.UNIT_ONE;
    private static final float NEGLIGIBLE = 1e-4f;
    private static final int MOST_CELLS = 1024;

    // How much the losses of the move and of the risk count beside that of the value.
    private static final float MOVE_WEIGHT = 0.1f;
    private static final float RISK_WEIGHT = 0.01f;

    /** A search that finds a forced loss has fallen short by no more than this. */
    private static final int LARGEST_FALL = 500;

    /** By side to move. */
    final float[][] ofHeads = new float[2][Head.WEIGHTS];

    /** By window: X's channels, and then O's. */
    final float[] ofChannels = new float[Windows.COUNT * SUMS];

    double valueError;
    double moveLoss;
    double riskLoss;

    /** Each cell's positive channels, the mover's first. */
    private final long[] cells = new long[MOST_CELLS * WORDS];

    /** For each cell, a bit for each channel that is positive. */
    private final int[] positives = new int[MOST_CELLS];

    private final long[] sums = new long[2 * WORDS];
    private final float[] odds = new float[MOST_CELLS];

    // The layers, and the slope of the loss for each.
    private final float[] inputs = new float[INPUTS];
    private final float[] hidden = new float[HIDDEN + 1];
    private final float[] policyWeights = new float[SUMS];
    private final float[] slopesOfInputs = new float[INPUTS];
    private final float[] slopesOfHidden = new float[HIDDEN + 1];
    private final float[] slopesOfPolicyWeights = new float[SUMS];

    /** The channels are in words, as a {@link Network} holds them. */
    void add(Example example, float[] head, long[] channels) {
        float[] ofHead = ofHeads[example.side()];
        addUpCells(example, channels);
        forwards(inputs, head, Head.OF_INPUTS, hidden, HIDDEN);
        float value = example.linear() / Evaluator.VALUE_SCALE;
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = Math.max(0, hidden[unit]);
            value += hidden[unit] * head[Head.OF_VALUE + unit];
        }
        hidden[HIDDEN] = 1;
        forwards(hidden, head, Head.OF_ORDERING, policyWeights, SUMS);

        // Both losses are cross-entropies: with how the game went, and with the move that the search chose.
        float error = (float) PlayedGame.sigmoid(value) - example.target();
        valueError += error * error;
        learnMove(example.scores());

        backwards(hidden, slopesOfHidden, head, ofHead, Head.OF_ORDERING, slopesOfPolicyWeights, SUMS);
        for (int unit = 0; unit < HIDDEN; unit++) {
            ofHead[Head.OF_VALUE + unit] += error * hidden[unit];
            slopesOfHidden[unit] += hidden[unit] > 0 ? error * head[Head.OF_VALUE + unit] : 0;
        }
        learnRisk(value * Evaluator.VALUE_SCALE - example.searched(), head, ofHead);
        backwards(inputs, slopesOfInputs, head, ofHead, Head.OF_INPUTS, slopesOfHidden, HIDDEN);
        spreadToWindows(example);
    }

    private void addUpCells(Example example, long[] channels) {
        char[] windows = example.windows();
        Arrays.fill(sums, 0);
        for (int cell = 0; cell < windows.length / 4; cell++) {
            int a = windows[4 * cell] * WORDS;
            int b = windows[4 * cell + 1] * WORDS;
            int c = windows[4 * cell + 2] * WORDS;
            int d = windows[4 * cell + 3] * WORDS;
            int open = 0;
            for (int word = 0; word < WORDS; word++) {
                int at = word ^ (2 * example.side());
                long positive =
                        Network.positive(channels[a + at] + channels[b + at] + channels[c + at] + channels[d + at]);
                sums[2 * word] += positive & Network.EVEN_BYTES;
                sums[2 * word + 1] += positive >>> 8 & Network.EVEN_BYTES;
                cells[cell * WORDS + word] = positive;
                open |= topBits(positive + ~Network.SIGNS) << (8 * word);
            }
            positives[cell] = open;
        }
        for (int input = 0; input < INPUTS; input++) {
            int value = input < SUMS
                    ? (char) (sums[input / 8 * 2 + input % 2] >>> (input % 8 / 2 * 16))
                    : example.description()[input - SUMS];
            inputs[input] = (float) value / Head.UNIT_ONE;
        }
    }

    /** Gathers the top bit of each byte. */
    private static int topBits(long word) {
        return (int) (((word & Network.SIGNS) * 0x0002_0408_1020_4081L) >>> 56);
    }

    private int channel(int cell, int channel) {
        return (int) (cells[cell * WORDS + (channel >>> 3)] >>> (8 * channel)) & 0xFF;
    }

    private static void forwards(float[] from, float[] head, int start, float[] to, int width) {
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

    /** A unit that is 0 gets no slope. */
    private static void backwards(
            float[] from, float[] slopesOfFrom, float[] head, float[] ofHead, int start, float[] slopes, int width) {
        for (int i = 0; i < from.length; i++) {
            float value = from[i];
            float even = 0;
            float odd = 0;
            if (value != 0) {
                for (int j = 0, at = start + i * width; j < width; j += 2) {
                    ofHead[at + j] += value * slopes[j];
                    ofHead[at + j + 1] += value * slopes[j + 1];
                    even += head[at + j] * slopes[j];
                    odd += head[at + j + 1] * slopes[j + 1];
                }
            }
            slopesOfFrom[i] = even + odd;
        }
    }

    /** It leaves each option's slope in the odds. */
    private void learnMove(short[] scores) {
        float total = 0;
        for (int option = 0; option < scores.length; option++) {
            float correction = 0;
            for (int open = positives[option]; open != 0; open &= open - 1) {
                int channel = Integer.numberOfTrailingZeros(open);
                correction += channel(option, channel) * policyWeights[channel];
            }
            float score = (float) (scores[option] - scores[0]) / MoveOrdering.SCALE + correction / Network.CHANNEL_ONE;
            odds[option] = (float) Math.exp(Math.max(-60, Math.min(60, score)));
            total += odds[option];
        }
        moveLoss -= Math.log(odds[0] / (double) total);
        Arrays.fill(slopesOfPolicyWeights, 0);
        for (int option = 0; option < scores.length; option++) {
            float slope = odds[option] / total - (option == 0 ? 1 : 0);
            odds[option] = Math.abs(slope) < NEGLIGIBLE ? 0 : MOVE_WEIGHT * slope;
            for (int open = odds[option] == 0 ? 0 : positives[option]; open != 0; open &= open - 1) {
                int channel = Integer.numberOfTrailingZeros(open);
                slopesOfPolicyWeights[channel] += odds[option] / Network.CHANNEL_ONE * channel(option, channel);
            }
        }
    }

    /**
     * Takes the search's fall below the value to be exponentially distributed. Half of all searches fall, so twice the
     * fall has the risk as its mean.
     */
    private void learnRisk(float fall, float[] head, float[] ofHead) {
        float doublings = 0;
        for (int unit = 0; unit <= HIDDEN; unit++) {
            doublings += hidden[unit] * head[Head.OF_RISK + unit];
        }
        double ratio = 2 * (2 + Math.max(0, Math.min(LARGEST_FALL, fall))) / (Head.USUAL_RISK * Math.pow(2, doublings));
        riskLoss += doublings * Math.log(2) + ratio;
        // One rare surprise must not throw the hidden units off.
        float slope = RISK_WEIGHT * (float) Math.max(-20, 1 - ratio);
        for (int unit = 0; unit <= HIDDEN; unit++) {
            ofHead[Head.OF_RISK + unit] += slope * hidden[unit];
            slopesOfHidden[unit] += hidden[unit] > 0 ? slope * head[Head.OF_RISK + unit] : 0;
        }
    }

    private void spreadToWindows(Example example) {
        char[] windows = example.windows();
        int mover = example.side() * CHANNELS;
        for (int cell = 0; cell < windows.length / 4; cell++) {
            float slopeOfScore = cell < example.scores().length ? odds[cell] : 0;
            int a = windows[4 * cell] * SUMS;
            int b = windows[4 * cell + 1] * SUMS;
            int c = windows[4 * cell + 2] * SUMS;
            int d = windows[4 * cell + 3] * SUMS;
            for (int open = positives[cell]; open != 0; open &= open - 1) {
                int channel = Integer.numberOfTrailingZeros(open);
                float slope = slopesOfInputs[channel] * INPUT_PER_CHANNEL + slopeOfScore * policyWeights[channel];
                ofChannels[a + (channel ^ mover)] += slope;
                ofChannels[b + (channel ^ mover)] += slope;
                ofChannels[c + (channel ^ mover)] += slope;
                ofChannels[d + (channel ^ mover)] += slope;
            }
        }
    }
}
