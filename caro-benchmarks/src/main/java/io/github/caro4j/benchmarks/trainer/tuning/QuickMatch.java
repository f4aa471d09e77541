package io.github.caro4j.benchmarks.trainer.tuning;

import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import java.io.IOException;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plays a match inside one JVM, with one game on each core. */
public final class QuickMatch {
    private static final String USAGE = """
            QuickMatch FIRST SECOND LIMIT GAMES[:ELO] 'caro 15x15'...
              A contestant is "this", or settings joined by commas:
                linear, network=FILE, GAP_COST=20       this build's search, with other weights or parameters
                jar=FILE, level=easy, threads=2         the Engine in a jar, which may be of another release
              LIMIT is the time for a move, as in 20ms, or the number of nodes.
              With :ELO the match ends once SPRT accepts that FIRST leads by that much, or that it has no lead.
                Such a test draws a game at its 100th stone. Any other match does so at the 150th, and has other openings.
              The pairs of games use the starts in turn. A start with no moves gets a new opening each time.""";

    private static final int OPENING_NODES = 2_000;
    private static final int LONG_GAMES = 150;

    private QuickMatch() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Usage.require(args.length >= 5, USAGE);
        String[] length = args[3].split(":", -1);
        boolean sprt = length.length > 1;
        double elo = sprt ? Usage.number(length[1], 1) : 0;
        int mostStones = sprt ? Match.SHORT_GAMES : LONG_GAMES;
        // Changes are chosen by SPRT, so a measurement of strength must not use the same openings.
        long firstSeed = sprt ? -1L << 32 : -5L << 32;
        Match match = new Match(Contestant.parse(args[0], args[2]), Contestant.parse(args[1], args[2]), mostStones);
        IntStream pairs = IntStream.range(0, (Usage.number(length[0], 1) + 1) / 2);
        IntFunction<Game> openings = pair ->
                Openings.forMatch(Game.parse(args[4 + pair % (args.length - 4)]), OPENING_NODES, firstSeed + pair);
        // An engine with several threads needs the cores for itself, so its games are played one at a time.
        boolean oneAtATime = (args[0] + args[1]).contains("threads=");
        PairScores scores = match.play(oneAtATime ? pairs : pairs.parallel(), openings, elo);
        System.out.println(scores);
        if (sprt) {
            double ratio = scores.logLikelihoodRatio(elo);
            boolean stopped = Math.abs(ratio) >= PairScores.SPRT_BOUND;
            String verdict = stopped ? "accepted Elo " + (ratio > 0 ? elo : 0) : "undecided";
            System.out.printf(Locale.ROOT, "SPRT: %s; LLR %.2f, bound %.2f%n", verdict, ratio, PairScores.SPRT_BOUND);
        }
    }
}
