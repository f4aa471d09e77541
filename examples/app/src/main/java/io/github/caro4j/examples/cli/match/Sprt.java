package io.github.caro4j.examples.cli.match;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sequential probability ratio test (SPRT). After each game it asks whether a bot leads by {@code elo0} or by
 * {@code elo1}, so that a match can stop as soon as the answer is clear. It uses the normal approximation.
 */
public record Sprt(double elo0, double elo1) {
    /** The test ends when the log-likelihood ratio passes this bound. Each of the two errors then has a 5% chance. */
    private static final double BOUND = Math.log(0.95 / 0.05);

    public static Sprt parse(String text) {
        Matcher pair = Pattern.compile("\\s*(-?\\d+(?:\\.\\d+)?)\\s*,\\s*(-?\\d+(?:\\.\\d+)?)\\s*")
                .matcher(text);
        if (!pair.matches() || Double.parseDouble(pair.group(1)) >= Double.parseDouble(pair.group(2))) {
            throw new IllegalArgumentException("expected two rising numbers such as 0,20, not \"" + text + "\"");
        }
        return new Sprt(Double.parseDouble(pair.group(1)), Double.parseDouble(pair.group(2)));
    }

    double logLikelihoodRatio(Tally tally) {
        double mean0 = expectedScore(elo0);
        double mean1 = expectedScore(elo1);
        double perGame = (mean1 - mean0) * (2 * tally.mean() - mean0 - mean1) / (2 * tally.variance(/* added= */ 0.5));
        return tally.games() == 0 ? 0 : tally.games() * perGame;
    }

    private static double expectedScore(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }

    /** Returns the lead that the test accepts, or nothing if more games are needed. */
    public Optional<Double> verdict(Tally tally) {
        double ratio = logLikelihoodRatio(tally);
        return Math.abs(ratio) < BOUND ? Optional.empty() : Optional.of(ratio > 0 ? elo1 : elo0);
    }

    public String report(Tally tally) {
        String verdict = verdict(tally).map(elo -> "accepted Elo " + elo).orElse("undecided");
        double ratio = logLikelihoodRatio(tally);
        return String.format(Locale.ROOT, "SPRT: %s; LLR %.2f, bounds %.2f and %.2f", verdict, ratio, -BOUND, BOUND);
    }
}
