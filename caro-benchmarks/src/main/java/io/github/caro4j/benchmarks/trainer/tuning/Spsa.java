package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.selfplay.HouseRules;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.SearchParam;
import io.github.caro4j.engine.internal.search.SearchParams;
import io.github.caro4j.examples.cli.match.Referee;
import io.github.caro4j.opening.SeatedGame;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tunes the search's {@link SearchParam}s by simultaneous perturbation: each pair of games sets every param turned one
 * way against every param turned the other, and all move a little towards the winner.
 */
public final class Spsa {
    /** The part of its range by which a param moves after two wins. It falls to 0 by the end. */
    private static final double FIRST_RATE = 0.04;

    /** Longer games are nearly all drawn, and would take most of the time. */
    static final int LAST_PLY = 100;

    private static final int JUDGING_NODES = 1_000;
    private static final int PAIRS_A_REPORT = 250;
    private static final long FIRST_SEED = -2L << 32;

    private final Map<SearchParam, Double> settings = new EnumMap<>(SearchParam.class);
    private final Evaluators evaluators = Evaluators.shipped(true);

    private Spsa() {
        Arrays.stream(SearchParam.values()).forEach(param -> settings.put(param, (double) param.fitted));
    }

    /** Prints the settings as {@link QuickMatch} takes them. */
    public static void main(String[] args) {
        if (args.length < 3) {
            System.err.println("usage: Spsa LIMIT GAMES 'caro 15x15'...");
            System.exit(2);
        }
        Referee referee = new Referee(Contestants.limits(args[0]), LAST_PLY);
        int pairs = Integer.parseInt(args[1]) / 2;
        List<Game> starts = List.of(args).subList(2, args.length).stream()
                .map(HouseRules::parse)
                .toList();
        Spsa spsa = new Spsa();
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, pairs).parallel().forEach(any -> {
            int pair = next.getAndIncrement();
            SeatedGame opening = Openings.forMatch(starts.get(pair % starts.size()), JUDGING_NODES, FIRST_SEED + pair);
            spsa.step(opening, referee, FIRST_RATE * (pairs - pair) / pairs, new SplittableRandom(pair));
            if (pair % PAIRS_A_REPORT == PAIRS_A_REPORT - 1) {
                System.err.println("after " + 2 * (pair + 1) + " games: " + spsa);
            }
        });
        System.out.println(spsa);
    }

    private void step(SeatedGame opening, Referee referee, double rate, SplittableRandom random) {
        Map<SearchParam, Integer> turns = new EnumMap<>(SearchParam.class);
        Arrays.stream(SearchParam.values())
                .forEach(param -> turns.put(param, random.nextBoolean() ? param.range : -param.range));
        double lead = pointsOfFirst(referee, opening, turns, 1) - pointsOfFirst(referee, opening, turns, -1);
        synchronized (this) {
            turns.forEach(
                    (param, turn) -> settings.merge(param, rate * lead * turn, (old, more) -> Math.max(0, old + more)));
        }
    }

    private synchronized Bot turned(Map<SearchParam, Integer> turns, int way) {
        return Contestants.tuned(
                evaluators,
                new SearchParams(param -> Math.max(0, setting(param) + way * turns.getOrDefault(param, 0))),
                1);
    }

    private int setting(SearchParam param) {
        return (int) Math.round(settings.getOrDefault(param, 0.0));
    }

    @Override
    public synchronized String toString() {
        return Arrays.stream(SearchParam.values())
                .map(param -> param + "=" + setting(param))
                .collect(Collectors.joining(","));
    }

    private double pointsOfFirst(Referee referee, SeatedGame opening, Map<SearchParam, Integer> turns, int way) {
        try {
            return referee.play(opening, turned(turns, way), turned(turns, -way))
                    .pointsOfFirst();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the tuning was interrupted", e);
        }
    }
}
