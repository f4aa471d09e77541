package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Game;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Plays a match inside one JVM, with a game on each core. */
public final class QuickMatch {
    private static final String USAGE = """
            usage: QuickMatch FIRST SECOND LIMIT GAMES[:ELO] 'caro 15x15'...
              A contestant is "this", or settings joined by commas:
                linear, networks=FOLDER, GAP_COST=20    this build's search, with other weights or knobs
                jar=FILE, level=easy, threads=2         the Engine in a jar, which may be of another release
              LIMIT is a move's time, as in 20ms, or its nodes.
              With :ELO the match ends once SPRT accepts that the first leads by so much, or by nothing;
                such a test draws a game at its 100th ply.
              Pairs of games take turns among the starts that follow. One with no moves gets a new opening each time.""";

    private static final int JUDGING_NODES = 2_000;
    private static final int PAIRS_A_REPORT = 100;
    private static final long FIRST_SEED = -1L << 32;

    private QuickMatch() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        if (args.length < 5) {
            System.err.println(USAGE);
            System.exit(2);
        }
        Contestant first = Contestant.parse(args[0]);
        Contestant second = Contestant.parse(args[1]);
        Contestant.Limit limit = Contestant.Limit.parse(args[2]);
        String[] length = args[3].split(":", -1);
        int pairs = Integer.parseInt(length[0]) / 2;
        double elo = length.length > 1 ? Double.parseDouble(length[1]) : 0;
        List<Game> starts = List.of(args).subList(4, args.length).stream()
                .map(HouseRules::parse)
                .toList();
        int cores = (args[0] + args[1]).contains("threads=")
                ? 1
                : Runtime.getRuntime().availableProcessors();

        PairScores scores = new PairScores();
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, cores).parallel().forEach(core -> {
            for (int pair = next.getAndIncrement();
                    pair < pairs && !scores.decides(elo);
                    pair = next.getAndIncrement()) {
                Game start = starts.get(pair % starts.size());
                Game opening = start.ply() > 0 ? start : Openings.forMatch(start, JUDGING_NODES, FIRST_SEED + pair);
                scores.add(first.play(second, opening, limit, elo == 0 ? Integer.MAX_VALUE : Spsa.LAST_PLY));
                if (pair % PAIRS_A_REPORT == PAIRS_A_REPORT - 1) {
                    System.err.println("so far " + scores);
                }
            }
        });
        String verdict = !scores.decides(elo) ? "undecided" : scores.logLikelihoodRatio(elo) > 0 ? "passed" : "failed";
        System.out.println(scores
                + (elo == 0
                        ? ""
                        : String.format(Locale.ROOT, "; SPRT %s, LLR %.2f", verdict, scores.logLikelihoodRatio(elo))));
    }
}
