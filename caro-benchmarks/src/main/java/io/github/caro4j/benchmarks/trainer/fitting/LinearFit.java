package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.engine.internal.eval.Features;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fits the linear weights by gradient descent. It minimizes two cross-entropies. One compares a position's value with
 * how its game went, and the other compares the moves' ordering scores with the move that the search chose.
 */
final class LinearFit {
    private static final int EPOCHS = 10;
    private static final int BATCH = 256;
    private static final double FIRST_RATE = 0.003;
    private static final float DECAY = 0.01f;

    private final Adam adam = new Adam(Features.COUNT, DECAY);
    private final float[] weights = adam.weights;
    private final float[] gradient = adam.gradient;

    LinearFit(int[] start) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) start[i] / Features.scaleOf(i);
        }
    }

    int[] weights() {
        return IntStream.range(0, weights.length)
                .map(i -> Math.round(weights[i] * Features.scaleOf(i)))
                .toArray();
    }

    /** Trains on the samples, and returns the losses of the last epoch as a line for the log. */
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
                moveLoss += learnMove(order.get(i).moves()) / order.size();
                if ((i + 1) % BATCH == 0) {
                    double left = 1 - (epoch + (double) i / order.size()) / EPOCHS;
                    adam.step((float) (FIRST_RATE * left * left));
                }
            }
        }
        return String.format(Locale.ROOT, "value loss %.4f, move loss %.4f", valueLoss, moveLoss);
    }

    private double learnValue(Sample sample) {
        double sum = 0;
        for (int i = 0; i < sample.valueWeights().length; i++) {
            sum += weights[sample.valueWeights()[i]] * sample.valueCounts()[i];
        }
        double predicted = PlayedGame.sigmoid(sum);
        double target = sample.target();
        for (int i = 0; i < sample.valueWeights().length; i++) {
            gradient[sample.valueWeights()[i]] += (float) (predicted - target) * sample.valueCounts()[i];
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
                gradient[weight] += (float) error;
            }
        }
        return -StrictMath.log(odds[0] / total);
    }
}
