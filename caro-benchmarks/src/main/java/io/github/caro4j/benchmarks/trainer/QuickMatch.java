package io.github.caro4j.benchmarks.trainer;

import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Plays a network against the linear evaluation, or against another network, inside one JVM and from openings of its own. */
public final class QuickMatch {
    private static final int NOISE = 4;

    /** No round of self-play has a negative number, so these openings are new to the network. */
    private static final long SEEDS = -1L << 32;

    private QuickMatch() {}

    /**
     * The arguments are two networks' files or "linear", the pairs of games, the limit (20ms, or 3000 for nodes), and
     * games such as "caro 15x15".
     */
    public static void main(String[] args) throws IOException {
        List<Evaluations> players = List.of(named(args[0]), named(args[1]));
        long amount = Long.parseLong(args[3].replace("ms", ""));
        Supplier<Budget> budget = () -> args[3].endsWith("ms")
                ? new Budget(amount * 1_000_000, Long.MAX_VALUE)
                : new Budget(Long.MAX_VALUE, amount);
        for (String start : List.of(args).subList(4, args.length)) {
            double[] pairs = IntStream.range(0, Integer.parseInt(args[2]))
                    .parallel()
                    .mapToDouble(pair -> {
                        SplittableRandom random = new SplittableRandom(SEEDS + pair);
                        Game opening = SelfPlay.balancedOpening(
                                Game.parse(start),
                                new Player(Evaluations.linear(LinearWeights.FITTED), 1 << 18, 0),
                                2_000,
                                60,
                                random);
                        return (scoreOfX(opening, players.get(0), players.get(1), budget)
                                        + 1
                                        - scoreOfX(opening, players.get(1), players.get(0), budget))
                                / 2;
                    })
                    .toArray();
            double mean = Arrays.stream(pairs).average().orElseThrow();
            double variance = Arrays.stream(pairs)
                            .map(score -> (score - mean) * (score - mean))
                            .sum()
                    / (pairs.length - 1);
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.1f%% +- %.1f in %d games%n",
                    start,
                    100 * mean,
                    196 * Math.sqrt(variance / pairs.length),
                    2 * pairs.length);
        }
    }

    private static Evaluations named(String name) throws IOException {
        return name.equals("linear")
                ? Evaluations.linear(LinearWeights.FITTED)
                : Evaluations.corrected(LinearWeights.FITTED, Network.read(Files.readAllBytes(Path.of(name))));
    }

    private static double scoreOfX(Game opening, Evaluations ofX, Evaluations ofO, Supplier<Budget> budget) {
        Player x = new Player(ofX, 1 << 21, 1);
        Player o = new Player(ofO, 1 << 21, 2);
        Game game = opening;
        while (game.outcome().isEmpty()) {
            game = game.play((game.board().sideToMove() == Side.X ? x : o).choose(game, budget.get(), NOISE));
        }
        return game.board().winner().map(side -> side == Side.X ? 1.0 : 0.0).orElse(0.5);
    }
}
