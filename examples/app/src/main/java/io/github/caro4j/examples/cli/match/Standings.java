package io.github.caro4j.examples.cli.match;

import io.github.caro4j.opening.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scores of a match between any number of bots. */
public final class Standings {
    private final List<String> names;
    private final Tally[][] against;
    private final Tally[] totals;
    private final TimeUsed[] times;

    public Standings(List<String> names) {
        this.names = names;
        totals = tallies();
        times = Collections.nCopies(names.size(), TimeUsed.NONE).toArray(TimeUsed[]::new);
        against = Stream.generate(this::tallies).limit(names.size()).toArray(Tally[][]::new);
    }

    private Tally[] tallies() {
        return Stream.generate(Tally::new).limit(names.size()).toArray(Tally[]::new);
    }

    public void add(Match.Result result) {
        Match.Pairing pairing = result.pairing();
        double pointsOfFirst = result.verdict().pointsOfFirst();
        add(pairing.first(), pairing.second(), pointsOfFirst);
        add(pairing.second(), pairing.first(), 1 - pointsOfFirst);
        result.verdict().times().forEach((seat, time) -> {
            int bot = seat == Seat.FIRST ? pairing.first() : pairing.second();
            times[bot] = times[bot].plus(time);
        });
    }

    private void add(int bot, int opponent, double points) {
        against[bot][opponent].add(points);
        totals[bot].add(points);
    }

    public Tally of(int bot) {
        return totals[bot];
    }

    public String meanTimes() {
        return IntStream.range(0, names.size())
                .mapToObj(bot -> names.get(bot) + " " + times[bot].mean())
                .collect(Collectors.joining(", ", "mean time a move: ", ""));
    }

    /** A row for each bot that has played, the best first, with its score against each of the rows. */
    public List<String> table() {
        List<Integer> ranking = IntStream.range(0, names.size())
                .boxed()
                .filter(bot -> totals[bot].games() > 0)
                .sorted(Comparator.comparingDouble(bot -> -totals[bot].mean()))
                .toList();
        int width = Math.max(3, names.stream().mapToInt(String::length).max().orElseThrow());
        String layout = "%2s  %-" + width + "s %6s %6s %6s %7s " + " %6s".repeat(ranking.size());
        List<Object> heading = new ArrayList<>(List.of("", "bot", "won", "drawn", "lost", "score"));
        IntStream.rangeClosed(1, ranking.size()).forEach(rank -> heading.add("vs " + rank));
        List<String> rows = new ArrayList<>(List.of(String.format(Locale.ROOT, layout, heading.toArray())));
        for (int bot : ranking) {
            Tally total = totals[bot];
            List<Object> row = new ArrayList<>(
                    List.of(rows.size(), names.get(bot), total.wins(), total.draws(), total.losses(), percent(total)));
            ranking.forEach(opponent -> row.add(percent(against[bot][opponent])));
            rows.add(String.format(Locale.ROOT, layout, row.toArray()));
        }
        return rows;
    }

    private static String percent(Tally tally) {
        return tally.games() == 0 ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * tally.mean());
    }
}
