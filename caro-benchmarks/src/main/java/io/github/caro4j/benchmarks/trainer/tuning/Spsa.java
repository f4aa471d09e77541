package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.SearchParam;
import io.github.caro4j.engine.internal.search.SearchParams;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tunes the {@link SearchParam}s by simultaneous perturbation stochastic approximation (SPSA). For each pair of games,
 * every parameter gets a random step up or down. One contestant adds these steps, and the other subtracts them. All the
 * parameters then move a little towards the winner's values.
 */
public final class Spsa {
    /** At the start, two wins move a parameter by this share of its range. The share falls to 0 by the end. */
    private static final double FIRST_RATE = 0.04;

    private static final int OPENING_NODES = 1_000;
    private static final int PAIRS_PER_REPORT = 250;
    private static final long FIRST_SEED = -2L << 32;

    private final Map<SearchParam, Double> values = new EnumMap<>(SearchParam.class);

    private Spsa() {
        Arrays.stream(SearchParam.values()).forEach(param -> values.put(param, (double) param.fitted));
    }

    /** Prints the tuned values in the form that {@link QuickMatch} takes for a contestant. */
    public static void main(String[] args) {
        Usage.require(args.length >= 3, "Spsa LIMIT GAMES 'caro 15x15'...");
        int pairs = Usage.number(args[1], 2) / 2;
        Spsa spsa = new Spsa();
        // A parallel stream visits its numbers out of order, but the rate must fall steadily. So a counter is used.
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, pairs).parallel().forEach(any -> {
            int pair = next.getAndIncrement();
            Game start = Game.parse(args[2 + pair % (args.length - 2)]);
            Game opening = Openings.forMatch(start, OPENING_NODES, FIRST_SEED + pair);
            spsa.step(opening, args[0], FIRST_RATE * (pairs - pair) / pairs, new SplittableRandom(pair));
            if ((pair + 1) % PAIRS_PER_REPORT == 0) {
                System.err.println("after " + 2 * (pair + 1) + " games: " + spsa);
            }
        });
        System.out.println(spsa);
    }

    private void step(Game opening, String limit, double rate, SplittableRandom random) {
        Map<SearchParam, Integer> steps = new EnumMap<>(SearchParam.class);
        Arrays.stream(SearchParam.values())
                .forEach(param -> steps.put(param, random.nextBoolean() ? param.range : -param.range));
        Match match = new Match(perturbed(steps, 1, limit), perturbed(steps, -1, limit), Match.SHORT_GAMES);
        // The lead is 1 after two wins, and -1 after two losses.
        double lead = match.playPair(opening.board(), random.nextLong()) / 2.0 - 1;
        synchronized (this) {
            values.replaceAll((param, value) -> Math.max(0, value + rate * lead * steps.getOrDefault(param, 0)));
        }
    }

    private synchronized Contestant perturbed(Map<SearchParam, Integer> steps, int sign, String limit) {
        SearchParams params =
                new SearchParams(param -> Math.max(0, rounded(param) + sign * steps.getOrDefault(param, 0)));
        return Contestant.of(Evaluators.shipped(true), params, limit);
    }

    private int rounded(SearchParam param) {
        return (int) Math.round(values.getOrDefault(param, 0.0));
    }

    @Override
    public synchronized String toString() {
        return values.keySet().stream()
                .map(param -> param + "=" + rounded(param))
                .collect(Collectors.joining(","));
    }
}
