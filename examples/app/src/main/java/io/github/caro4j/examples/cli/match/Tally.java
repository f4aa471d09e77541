package io.github.caro4j.examples.cli.match;

import java.util.Locale;
import java.util.LongSummaryStatistics;

/** A bot's wins, draws and losses, and the difference in Elo that they suggest. */
public final class Tally {
    /** A 95% confidence interval reaches this many standard errors to each side of the mean. */
    private static final double Z_95 = 1.96;

    int wins;
    int draws;
    int losses;

    /** The times of the bot's moves. Bots with the same limit may differ here, as they keep different margins. */
    final LongSummaryStatistics nanos = new LongSummaryStatistics();

    void add(double points) {
        wins += points == 1 ? 1 : 0;
        draws += points == 0.5 ? 1 : 0;
        losses += points == 0 ? 1 : 0;
    }

    public int games() {
        return wins + draws + losses;
    }

    double mean() {
        return mean(0);
    }

    /** Returns the mean points of a game, as if the bot had {@code added} more wins and as many more losses. */
    private double mean(double added) {
        return (wins + added + draws / 2.0) / (games() + 2 * added);
    }

    /**
     * Returns the variance of the points of one game, as if the bot had {@code added} more wins and as many more
     * losses. Without those games, the variance of a short or one-sided match would be zero.
     */
    double variance(double added) {
        return (wins + added + draws / 4.0) / (games() + 2 * added) - mean(added) * mean(added);
    }

    String meanTime() {
        return nanos.getCount() == 0 ? "-" : String.format(Locale.ROOT, "%.1f ms", nanos.getAverage() / 1e6);
    }

    String percent() {
        return games() == 0 ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * mean());
    }

    public String score() {
        return "+" + wins + " =" + draws + " -" + losses + " (" + percent() + ")";
    }

    /**
     * Describes the difference in Elo, with its 95% confidence interval. The interval is computed with two extra wins
     * and two extra losses (the Agresti-Coull method), so that a few lucky games do not look like proof.
     */
    public String elo() {
        double error = Z_95 * Math.sqrt(variance(2) / (games() + 4));
        return "Elo " + elo(mean()) + " (95%: " + elo(mean(2) - error) + " to " + elo(mean(2) + error) + ")";
    }

    private static String elo(double mean) {
        String finite = String.format(Locale.ROOT, "%+d", Math.round(400 * Math.log10(mean / (1 - mean))));
        return mean <= 0 ? "-inf" : mean >= 1 ? "+inf" : finite;
    }
}
