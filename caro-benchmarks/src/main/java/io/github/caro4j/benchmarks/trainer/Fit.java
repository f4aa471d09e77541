package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.engine.internal.eval.Features;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Gradient descent (Adam) on two losses: the cross-entropy between a position's value and how its game went, and that
 * between the moves' ordering scores and the move that the search chose.
 */
final class Fit {
    private static final int EPOCHS = 10;
    private static final int BATCH = 256;
    private static final double FIRST_RATE = 0.003;
    private static final double DECAY = 1e-4;

    private final double[] weights = new double[Features.COUNT];
    private final double[] gradient = new double[Features.COUNT];
    private final double[] mean = new double[Features.COUNT];
    private final double[] variance = new double[Features.COUNT];

    Fit(int[] start) {
        Arrays.setAll(weights, i -> (double) start[i] / Features.scaleOf(i));
    }

    int[] weights() {
        return IntStream.range(0, weights.length)
                .map(i -> (int) Math.round(weights[i] * Features.scaleOf(i)))
                .toArray();
    }

    /** Returns the losses of the last epoch, for the log. */
    String train(List<Sample> samples) {
        List<Sample> order = new ArrayList<>(samples);
        Random random = new Random(1);
        double valueLoss = 0;
        double moveLoss = 0;
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(order, random);
            valueLoss = 0;
            moveLoss = 0;
            for (int i = 0; i < order.size(); i++) {
                valueLoss += learnValue(order.get(i)) / order.size();
                moveLoss += learnMove(order.get(i).moves) / order.size();
                if ((i + 1) % BATCH == 0) {
                    double left = 1 - (epoch + (double) i / order.size()) / EPOCHS;
                    step(FIRST_RATE * left * left);
                }
            }
        }
        return String.format(Locale.ROOT, "value loss %.4f, move loss %.4f", valueLoss, moveLoss);
    }

    private double learnValue(Sample sample) {
        double sum = 0;
        for (int i = 0; i < sample.valueWeights.length; i++) {
            sum += weights[sample.valueWeights[i]] * sample.valueCounts[i];
        }
        double predicted = sigmoid(sum);
        double target = sample.target;
        for (int i = 0; i < sample.valueWeights.length; i++) {
            gradient[sample.valueWeights[i]] += (predicted - target) * sample.valueCounts[i];
        }
        return -target * StrictMath.log(predicted + 1e-9) - (1 - target) * StrictMath.log(1 - predicted + 1e-9);
    }

    private double learnMove(short[][] moves) {
        double[] odds = new double[moves.length];
        double total = 0;
        for (int move = 0; move < moves.length; move++) {
            double sum = 0;
            for (short weight : moves[move]) {
                sum += weights[weight];
            }
            odds[move] = StrictMath.exp(sum);
            total += odds[move];
        }
        for (int move = 0; move < moves.length; move++) {
            double error = odds[move] / total - (move == 0 ? 1 : 0);
            for (short weight : moves[move]) {
                gradient[weight] += error;
            }
        }
        return -StrictMath.log(odds[0] / total);
    }

    private void step(double rate) {
        for (int i = 0; i < weights.length; i++) {
            double slope = gradient[i] / BATCH + DECAY * weights[i];
            mean[i] += 0.1 * (slope - mean[i]);
            variance[i] += 0.002 * (slope * slope - variance[i]);
            weights[i] -= rate * mean[i] / (Math.sqrt(variance[i]) + 1e-6);
            gradient[i] = 0;
        }
    }

    /** StrictMath, since Math may round differently from one machine to the next. */
    static double sigmoid(double x) {
        return 1 / (1 + StrictMath.exp(-x));
    }
}
