package io.github.caro4j.benchmarks.trainer;

import static io.github.caro4j.engine.internal.eval.Network.CHANNELS;
import static io.github.caro4j.engine.internal.eval.Network.HIDDEN;
import static io.github.caro4j.engine.internal.eval.Network.INPUTS;

import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Network;
import io.github.caro4j.engine.internal.eval.Windows;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import java.util.Arrays;

/**
 * The network in floating point, forwards and backwards. It adds up the gradient of examples under one rule, on one
 * thread.
 */
final class Gradient {
    /** X's channels and then O's. */
    static final int BOTH = 2 * CHANNELS;

    private static final float INPUT_PER_CHANNEL = (float) Network.CHANNEL_ONE / Network.INPUT_ONE;
    private static final int MOST_CELLS = 400;

    /** How much the loss of the move counts beside that of the value. */
    private static final float MOVE_WEIGHT = 0.05f;

    /** For the weights after the channels. */
    final float[] ofWeights = new float[Network.WEIGHTS];

    /** For each window's channels as the rule adds them up. */
    final float[] ofChannels = new float[Windows.COUNT * BOTH];

    double valueError;
    double moveLoss;

    private final float[] cells = new float[MOST_CELLS * BOTH];
    private final float[] inputs = new float[INPUTS];
    private final float[] slopes = new float[INPUTS];
    private final float[] hidden = new float[HIDDEN];
    private final float[] odds = new float[MOST_CELLS];
    private final float[] sums = new float[BOTH];
    private final float[] slopesOfSums = new float[BOTH];
    private final float[] ordering = new float[BOTH];
    private final float[] slopesOfCell = new float[BOTH];

    void add(Example example, float[] weights, float[] channels) {
        int mover = example.side() * CHANNELS;
        addUpCells(example.windows(), channels);
        for (int channel = 0; channel < BOTH; channel++) {
            inputs[channel] = sums[channel ^ mover] * INPUT_PER_CHANNEL;
            ordering[channel] = weights[Network.OF_ORDERING + (channel ^ mover)];
        }
        learnValue(example, weights);
        learnMove(example.scores());
        for (int channel = 0; channel < BOTH; channel++) {
            slopesOfSums[channel] = slopes[channel ^ mover] * INPUT_PER_CHANNEL;
        }
        spreadToWindows(example, mover);
    }

    private void addUpCells(char[] windows, float[] channels) {
        Arrays.fill(sums, 0);
        for (int cell = 0; cell < windows.length / 4; cell++) {
            int a = windows[4 * cell] * BOTH;
            int b = windows[4 * cell + 1] * BOTH;
            int c = windows[4 * cell + 2] * BOTH;
            int d = windows[4 * cell + 3] * BOTH;
            for (int channel = 0; channel < BOTH; channel++) {
                float sum =
                        channels[a + channel] + channels[b + channel] + channels[c + channel] + channels[d + channel];
                float positive = (sum + Math.abs(sum)) * 0.5f;
                cells[cell * BOTH + channel] = positive;
                sums[channel] += positive;
            }
        }
    }

    /** Cross-entropy between the value and how the game went. It leaves the slopes of the inputs. */
    private void learnValue(Example example, float[] weights) {
        inputs[BOTH] = Math.max(-Network.LARGEST_LINEAR, Math.min(Network.LARGEST_LINEAR, example.linear()))
                / Evaluator.VALUE_SCALE;
        int biases = Network.BIASES + (2 * example.rule() + example.side()) * HIDDEN;
        float value = example.linear() / Evaluator.VALUE_SCALE;
        for (int unit = 0; unit < HIDDEN; unit++) {
            float sum = weights[biases + unit];
            for (int input = 0; input < INPUTS; input++) {
                sum += weights[Network.OF_INPUTS + unit * INPUTS + input] * inputs[input];
            }
            hidden[unit] = Math.max(0, sum);
            value += hidden[unit] * weights[Network.OF_HIDDEN + unit];
        }
        float error = (float) Fit.sigmoid(value) - example.target();
        valueError += error * error;
        Arrays.fill(slopes, 0);
        for (int unit = 0; unit < HIDDEN; unit++) {
            float slope = hidden[unit] > 0 ? error * weights[Network.OF_HIDDEN + unit] : 0;
            ofWeights[Network.OF_HIDDEN + unit] += error * hidden[unit];
            ofWeights[biases + unit] += slope;
            for (int input = 0; input < INPUTS; input++) {
                ofWeights[Network.OF_INPUTS + unit * INPUTS + input] += slope * inputs[input];
                slopes[input] += slope * weights[Network.OF_INPUTS + unit * INPUTS + input];
            }
        }
    }

    /** Cross-entropy between the ordering scores and the chosen move. It leaves each option's slope in the odds. */
    private void learnMove(short[] scores) {
        float total = 0;
        for (int option = 0; option < scores.length; option++) {
            float score = (float) (scores[option] - scores[0]) / MoveOrdering.SCALE;
            for (int channel = 0; channel < BOTH; channel++) {
                score += cells[option * BOTH + channel] * ordering[channel];
            }
            odds[option] = (float) StrictMath.exp(Math.max(-40, Math.min(40, score)));
            total += odds[option];
        }
        moveLoss -= StrictMath.log(odds[0] / total);
        for (int option = 0; option < scores.length; option++) {
            odds[option] = MOVE_WEIGHT * (odds[option] / total - (option == 0 ? 1 : 0));
        }
    }

    private void spreadToWindows(Example example, int mover) {
        char[] windows = example.windows();
        for (int cell = 0; cell < windows.length / 4; cell++) {
            float slopeOfScore = cell < example.scores().length ? odds[cell] : 0;
            for (int channel = 0; channel < BOTH; channel++) {
                float positive = cells[cell * BOTH + channel];
                // 1 for a positive channel and 0 for the others, with no branch to mispredict.
                float open = positive / (positive + 1e-20f);
                slopesOfCell[channel] = open * (slopesOfSums[channel] + slopeOfScore * ordering[channel]);
                ofWeights[Network.OF_ORDERING + (channel ^ mover)] += slopeOfScore * positive;
            }
            for (int at = 4 * cell; at < 4 * cell + 4; at++) {
                for (int channel = 0, first = windows[at] * BOTH; channel < BOTH && first > 0; channel++) {
                    ofChannels[first + channel] += slopesOfCell[channel];
                }
            }
        }
    }
}
