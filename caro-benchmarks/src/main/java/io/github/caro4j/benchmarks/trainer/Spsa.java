package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Game;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.Knob;
import io.github.caro4j.engine.internal.search.Tuning;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tunes the search's {@link Knob}s by simultaneous perturbation: each pair of games sets every knob turned one way against
 * every knob turned the other, and all move a little towards the winner.
 */
public final class Spsa {
    /** The part of its range by which a knob moves after two wins. It falls to 0 by the end. */
    private static final double FIRST_RATE = 0.04;

    /** Longer games are nearly all drawn, and would take most of the time. */
    static final int LAST_PLY = 100;

    private static final int JUDGING_NODES = 1_000;
    private static final int PAIRS_A_REPORT = 250;
    private static final long FIRST_SEED = -2L << 32;

    private final Map<Knob, Double> settings = new EnumMap<>(Knob.class);
    private final Evaluators evaluators = Evaluators.shipped(true);

    private Spsa() {
        Arrays.stream(Knob.values()).forEach(knob -> settings.put(knob, (double) knob.fitted));
    }

    /** Prints the settings as {@link QuickMatch} takes them. */
    public static void main(String[] args) {
        if (args.length < 3) {
            System.err.println("usage: Spsa LIMIT GAMES 'caro 15x15'...");
            System.exit(2);
        }
        Contestant.Limit limit = Contestant.Limit.parse(args[0]);
        int pairs = Integer.parseInt(args[1]) / 2;
        List<Game> starts = List.of(args).subList(2, args.length).stream()
                .map(HouseRules::parse)
                .toList();
        Spsa spsa = new Spsa();
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, pairs).parallel().forEach(any -> {
            int pair = next.getAndIncrement();
            Game opening = Openings.forMatch(starts.get(pair % starts.size()), JUDGING_NODES, FIRST_SEED + pair);
            spsa.step(opening, limit, FIRST_RATE * (pairs - pair) / pairs, new SplittableRandom(pair));
            if (pair % PAIRS_A_REPORT == PAIRS_A_REPORT - 1) {
                System.err.println("after " + 2 * (pair + 1) + " games: " + spsa);
            }
        });
        System.out.println(spsa);
    }

    private void step(Game opening, Contestant.Limit limit, double rate, SplittableRandom random) {
        Map<Knob, Integer> turns = new EnumMap<>(Knob.class);
        Arrays.stream(Knob.values()).forEach(knob -> turns.put(knob, random.nextBoolean() ? knob.range : -knob.range));
        double lead = 2
                        * turned(turns, 1)
                                .play(turned(turns, -1), opening, limit, LAST_PLY)
                                .mean()
                - 1;
        synchronized (this) {
            turns.forEach(
                    (knob, turn) -> settings.merge(knob, rate * lead * turn, (old, more) -> Math.max(0, old + more)));
        }
    }

    private synchronized Contestant turned(Map<Knob, Integer> turns, int way) {
        return Contestant.tuned(
                evaluators, new Tuning(knob -> Math.max(0, setting(knob) + way * turns.getOrDefault(knob, 0))));
    }

    private int setting(Knob knob) {
        return (int) Math.round(settings.getOrDefault(knob, 0.0));
    }

    @Override
    public synchronized String toString() {
        return Arrays.stream(Knob.values())
                .map(knob -> knob + "=" + setting(knob))
                .collect(Collectors.joining(","));
    }
}
