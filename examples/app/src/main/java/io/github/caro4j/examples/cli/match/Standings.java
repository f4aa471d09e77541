package io.github.caro4j.examples.cli.match;

import io.github.caro4j.opening.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scores of a match between any number of bots. */
public final class Standings {
    private final List<String> names;

    /** The score of the bot with the first index against the bot with the second. */
    private final Tally[][] against;

    private final Tally[] totals;

    /** Bots that never vary repeat their games, and a repeated game is no new evidence of who is stronger. */
    private final Tally distinct = new Tally();

    private final Set<String> played = new HashSet<>();

    public Standings(List<String> names) {
        this.names = names;
        totals = tallies();
        against = Stream.generate(this::tallies).limit(names.size()).toArray(Tally[][]::new);
    }

    private Tally[] tallies() {
        return Stream.generate(Tally::new).limit(names.size()).toArray(Tally[]::new);
    }

    public void add(Match.Result result) {
        Optional<Seat> winner = result.verdict().game().winner();
        for (Seat seat : Seat.values()) {
            int bot = result.playerIn(seat);
            double points = winner.isEmpty() ? 0.5 : winner.get() == seat ? 1 : 0;
            against[bot][result.playerIn(seat.other())].add(points);
            totals[bot].add(points);
            if (bot == 0 && played.add(seat + " " + result.verdict().game())) {
                distinct.add(points);
            }
            totals[bot].nanos.combine(result.verdict().nanos().getOrDefault(seat, new LongSummaryStatistics()));
        }
    }

    public Tally of(int bot) {
        return totals[bot];
    }

    /** Returns the first bot's score, in which a game that was played several times counts once. */
    public Tally ofDistinctGames() {
        return distinct;
    }

    public String meanTimes() {
        return IntStream.range(0, names.size())
                .mapToObj(bot -> names.get(bot) + " " + totals[bot].meanTime())
                .collect(Collectors.joining(", ", "mean time a move: ", ""));
    }

    /** Returns the lines of a cross table. Each bot that has played gets a row, and the best bot comes first. */
    public List<String> table() {
        List<Integer> ranking = IntStream.range(0, names.size())
                .boxed()
                .filter(bot -> totals[bot].games() > 0)
                .sorted(Comparator.comparingDouble(bot -> -totals[bot].mean()))
                .toList();
        int width = Math.max(3, names.stream().mapToInt(String::length).max().orElseThrow());
        String layout = "%2s  %-" + width + "s %6s %6s %6s %7s " + " %6s".repeat(ranking.size());
        List<Object> heading = new ArrayList<>(List.of("", "bot", "won", "drawn", "lost", "score"));
        IntStream.rangeClosed(1, ranking.size()).forEach(rank -> heading.add("vs #" + rank));
        List<String> rows = new ArrayList<>(List.of(String.format(Locale.ROOT, layout, heading.toArray())));
        for (int bot : ranking) {
            Tally total = totals[bot];
            List<Object> row = new ArrayList<>(
                    List.of(rows.size(), names.get(bot), total.wins, total.draws, total.losses, total.percent()));
            ranking.forEach(opponent -> row.add(against[bot][opponent].percent()));
            rows.add(String.format(Locale.ROOT, layout, row.toArray()));
        }
        return rows;
    }
}
