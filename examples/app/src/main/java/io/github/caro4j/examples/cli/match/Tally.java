package io.github.caro4j.examples.cli.match;

import java.util.Locale;

/** A bot's score, and what it says about the difference in strength. */
public final class Tally {
    private static final double Z_95 = 1.96;

    private int wins;
    private int draws;
    private int losses;

    void add(double points) {
        wins += points == 1 ? 1 : 0;
        draws += points == 0.5 ? 1 : 0;
        losses += points == 0 ? 1 : 0;
    }

    int wins() {
        return wins;
    }

    int draws() {
        return draws;
    }

    int losses() {
        return losses;
    }

    public int games() {
        return wins + draws + losses;
    }

    double mean() {
        return (wins + draws / 2.0) / games();
    }

    /** Of one game's points. Half a win and half a loss are added, so that a short or one-sided match has some. */
    double variance() {
        double mean = (wins + 0.5 + draws / 2.0) / (games() + 1);
        return (wins + 0.5 + draws / 4.0) / (games() + 1) - mean * mean;
    }

    public String score() {
        return String.format(Locale.ROOT, "+%d =%d -%d (%.1f%%)", wins, draws, losses, 100 * mean());
    }

    /** With the 95% interval. */
    public String elo() {
        double error = Z_95 * Math.sqrt(variance() / games());
        return "Elo " + elo(mean()) + " (95%: " + elo(mean() - error) + " to " + elo(mean() + error) + ")";
    }

    private static String elo(double mean) {
        return mean <= 0
                ? "-inf"
                : mean >= 1
                        ? "+inf"
                        : String.format(Locale.ROOT, "%+d", Math.round(400 * Math.log10(mean / (1 - mean))));
    }
}
