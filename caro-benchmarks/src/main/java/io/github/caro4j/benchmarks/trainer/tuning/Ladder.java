package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.benchmarks.trainer.selfplay.HouseRules;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.match.Entrant;
import io.github.caro4j.examples.cli.match.Match;
import io.github.caro4j.examples.cli.match.Referee;
import io.github.caro4j.examples.cli.match.Standings;
import io.github.caro4j.examples.cli.match.Tally;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;

/**
 * Plays each strength against the one below it. Everything is seeded and limited by nodes, so a run repeats exactly.
 */
public final class Ladder {
    private static final int JUDGING_NODES = 2_000;
    private static final long FIRST_SEED = -2L << 32;

    private Ladder() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 4) {
            System.err.println("usage: Ladder LOWEST HIGHEST GAMES 'caro 15x15'...");
            System.exit(2);
        }
        Map<String, Map<Long, SeatedGame>> openings = new HashMap<>();
        for (int strength = Integer.parseInt(args[0]) + 1; strength <= Integer.parseInt(args[1]); strength++) {
            StringBuilder row = new StringBuilder("| " + strength + " |");
            for (String start : List.of(args).subList(3, args.length)) {
                Map<Long, SeatedGame> made = openings.computeIfAbsent(start, any -> new ConcurrentHashMap<>());
                LongFunction<SeatedGame> opening = pair -> made.computeIfAbsent(
                        pair, any -> Openings.even(HouseRules.parse(start), JUDGING_NODES, FIRST_SEED + pair));
                row.append(' ')
                        .append(play(strength, opening, Integer.parseInt(args[2]))
                                .score())
                        .append(" |");
            }
            System.out.println(row);
        }
    }

    private static Tally play(int strength, LongFunction<SeatedGame> openings, int games)
            throws IOException, InterruptedException {
        List<Entrant> entrants = List.of(entrant(strength), entrant(strength - 1));
        Standings standings = new Standings(entrants.stream().map(Entrant::name).toList());
        Referee referee = new Referee(Limits.ofNodes(Long.MAX_VALUE), Integer.MAX_VALUE);
        try (Match match = new Match(
                entrants, openings, referee, games, Runtime.getRuntime().availableProcessors(), strength)) {
            for (Optional<Match.Result> result = match.next(); result.isPresent(); result = match.next()) {
                standings.add(result.get());
            }
        }
        return standings.of(0);
    }

    private static Entrant entrant(int strength) {
        return new Entrant(
                String.valueOf(strength),
                seed -> Engine.builder().strength(strength).seed(seed).build());
    }
}
