package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.benchmarks.trainer.selfplay.HouseRules;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.examples.cli.match.Entrant;
import io.github.caro4j.examples.cli.match.Match;
import io.github.caro4j.examples.cli.match.Referee;
import io.github.caro4j.examples.cli.match.Sprt;
import io.github.caro4j.examples.cli.match.Standings;
import io.github.caro4j.examples.cli.match.Tally;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Plays a match inside one JVM, with a game on each core. */
public final class QuickMatch {
    private static final String USAGE = """
            usage: QuickMatch FIRST SECOND LIMIT GAMES[:ELO] 'caro 15x15'...
              A contestant is "this", or settings joined by commas:
                linear, networks=FOLDER, GAP_COST=20    this build's search, with other weights or params
                jar=FILE, level=easy, threads=2         the Engine in a jar, which may be of another release
              LIMIT is a move's time, as in 20ms, or its nodes.
              With :ELO the match ends once SPRT accepts that the first leads by so much, or by nothing;
                such a test draws a game at its 100th ply.
              Pairs of games take turns among the starts that follow. One with no moves gets a new opening each time.""";

    private static final int JUDGING_NODES = 2_000;
    private static final int GAMES_A_REPORT = 200;
    private static final long FIRST_SEED = -1L << 32;

    private QuickMatch() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException, InterruptedException {
        if (args.length < 5) {
            System.err.println(USAGE);
            System.exit(2);
        }
        List<Entrant> entrants = List.of(
                new Entrant(args[0], Contestants.parse(args[0])), new Entrant(args[1], Contestants.parse(args[1])));
        String[] length = args[3].split(":", -1);
        Optional<Sprt> sprt =
                length.length > 1 ? Optional.of(new Sprt(0, Double.parseDouble(length[1]))) : Optional.empty();
        Referee referee =
                new Referee(Contestants.limits(args[2]), sprt.isPresent() ? Spsa.LAST_PLY : Integer.MAX_VALUE);
        List<String> starts = List.of(args).subList(4, args.length);
        Map<Long, SeatedGame> openings = new ConcurrentHashMap<>();
        int cores = (args[0] + args[1]).contains("threads=")
                ? 1
                : Runtime.getRuntime().availableProcessors();
        Standings standings = new Standings(List.of(args[0], args[1]));
        Tally tally = standings.of(0);
        try (Match match = new Match(
                entrants,
                pair -> openings.computeIfAbsent(pair, any -> opening(starts, pair)),
                referee,
                Integer.parseInt(length[0]),
                cores,
                0)) {
            for (Optional<Match.Result> result = match.next();
                    result.isPresent()
                            && sprt.flatMap(test -> test.verdict(tally)).isEmpty();
                    result = match.next()) {
                standings.add(result.get());
                if (tally.games() % GAMES_A_REPORT == 0) {
                    System.err.println("so far " + tally.score());
                }
            }
        }
        System.out.println(standings.meanTimes());
        System.out.println(tally.score() + ", " + tally.elo()
                + sprt.map(test -> "; " + test.report(tally)).orElse(""));
    }

    private static SeatedGame opening(List<String> starts, long pair) {
        return Openings.forMatch(
                HouseRules.parse(starts.get((int) (pair % starts.size()))), JUDGING_NODES, FIRST_SEED + pair);
    }
}
