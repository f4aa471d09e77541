package io.github.caro4j.benchmarks.trainer.tuning;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The statistics of a {@link Match}, from the first contestant's point of view. The two games of a pair share an
 * opening, so they are not independent, and each pair counts as one sample (the pentanomial model). Thread-safe.
 */
public final class PairScores {
    /** SPRT stops when the log-likelihood ratio reaches this bound, which gives an error rate of 5% each way. */
    static final double SPRT_BOUND = Math.log(0.95 / 0.05);

    /** The number of pairs with each result, from 0 to 4 half points. */
    private final int[] counts = new int[5];

    synchronized void add(int halfPoints) {
        counts[halfPoints]++;
    }

    synchronized int pairs() {
        return Arrays.stream(counts).sum();
    }

    /** Returns the share of the points that the first contestant won, from 0 to 1. */
    public synchronized double mean() {
        return IntStream.range(0, 5).map(result -> result * counts[result]).sum() / (4.0 * pairs());
    }

    /** The sum of squares starts at 1/4, so that a short or one-sided match does not look certain. */
    private double varianceOfMean() {
        double squares = 0.25;
        for (int result = 0; result < counts.length; result++) {
            squares += counts[result] * Math.pow(result / 4.0 - mean(), 2);
        }
        return squares / pairs() / pairs();
    }

    /**
     * Returns the log-likelihood ratio of a sequential probability ratio test (SPRT), in its normal approximation. A
     * positive ratio speaks for a lead of {@code elo}, and a negative ratio for no lead.
     */
    synchronized double logLikelihoodRatio(double elo) {
        double gain = 1 / (1 + Math.pow(10, -elo / 400)) - 0.5;
        return pairs() == 0 ? 0 : gain * (mean() - 0.5 - gain / 2) / varianceOfMean();
    }

    private static double elo(double score) {
        return 400 * Math.log10(Math.max(0, score) / Math.max(0, 1 - score));
    }

    @Override
    public synchronized String toString() {
        double error = 1.96 * Math.sqrt(varianceOfMean());
        String score =
                String.format(Locale.ROOT, "%.1f%% in %d games, Elo %+.0f", 100 * mean(), 2 * pairs(), elo(mean()));
        String interval =
                String.format(Locale.ROOT, " (95%%: %+.0f to %+.0f)", elo(mean() - error), elo(mean() + error));
        return score + interval + ", pairs with 0 to 2 points " + Arrays.toString(counts);
    }
}
