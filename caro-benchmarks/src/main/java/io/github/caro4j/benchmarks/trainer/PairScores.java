package io.github.caro4j.benchmarks.trainer;

import java.util.Locale;

/** The scores of pairs of games. The two of a pair share an opening, so the pair is what is independent. Thread-safe. */
final class PairScores {
    /** The bound on the log-likelihood ratio for a risk of 5% each way. */
    private static final double BOUND = Math.log(0.95 / 0.05);

    /** Fewer do not show the variance. */
    private static final int LEAST_PAIRS = 30;

    private int pairs;
    private int draws;
    private double sum;
    private double squares;

    synchronized void add(Contestant.Pair pair) {
        double score = pair.mean();
        draws += (pair.asX() == 0.5 ? 1 : 0) + (pair.asO() == 0.5 ? 1 : 0);
        pairs++;
        sum += score;
        squares += score * score;
    }

    private double variance() {
        return (squares - sum * sum / pairs) / (pairs - 1);
    }

    /** Of a lead of so many Elo against none, in the normal approximation. */
    synchronized double logLikelihoodRatio(double elo) {
        double lead = 1 / (1 + Math.pow(10, -elo / 400)) - 0.5;
        return pairs < LEAST_PAIRS || variance() <= 0 ? 0 : lead * (sum - pairs * (0.5 + lead / 2)) / variance();
    }

    /** Whether the sequential probability ratio test (SPRT) has accepted either. */
    boolean decides(double elo) {
        return Math.abs(logLikelihoodRatio(elo)) >= BOUND;
    }

    @Override
    public synchronized String toString() {
        double mean = sum / pairs;
        return String.format(
                Locale.ROOT,
                "%.1f%% +- %.1f (%+.0f Elo) in %d games, %d drawn",
                100 * mean,
                196 * Math.sqrt(variance() / pairs),
                400 * Math.log10(mean / (1 - mean)),
                2 * pairs,
                draws);
    }
}
