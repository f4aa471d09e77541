package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Features;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.Patterns;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the linear weights. Starting from a crude guess, it plays games, fits the weights to them, and plays again with
 * the fitted weights. Everything is seeded and limited by nodes, so a run gives the same weights on any machine.
 */
public final class Tuner {
    /**
     * For each round, the number of games and the node limit of a move. Each fit uses the games of the last two rounds.
     */
    private static final int[][] ROUNDS = {{2_000, 300}, {3_000, 600}, {4_000, 1_000}, {6_000, 2_500}, {6_500, 3_500}};

    private static final String USUAL_RULES = "caro freestyle freestyle freestyle freestyle";

    private Tuner() {}

    /**
     * The arguments are the file to write, and the rules of the games. Each game takes one of the rules at random, so a
     * repeated rule gets more games. The first rule decides whether the weights are for fives or for shorter runs.
     */
    public static void main(String[] args) throws IOException {
        Usage.require(args.length > 0 && args[0].endsWith(".bin"), "Tuner FILE.bin [RULES...]");
        Stream<String> names = args.length > 1 ? Stream.of(args).skip(1) : Stream.of(USUAL_RULES.split(" "));
        List<RuleSet> rules = names.map(RuleSet::named).toList();
        boolean shortWins = Patterns.of(rules.get(0)).hasShortWins();
        // A folder that cannot be made should fail now, and not after the games.
        Files.createDirectories(Path.of(args[0]).toAbsolutePath().resolveSibling(""));
        int[] weights = Features.firstGuess();
        List<Sample> earlier = List.of();
        for (int round = 0; round < ROUNDS.length; round++) {
            Evaluators current = new Evaluators(new LinearWeights(weights, shortWins), null);
            SelfPlay selfPlay = new SelfPlay(
                    current, ROUNDS[round][1], random -> Game.start(rules.get(random.nextInt(rules.size())), 15));
            List<Sample> samples = selfPlay.play(round, ROUNDS[round][0]).parallelStream()
                    .flatMap(game -> Sample.of(game).stream())
                    .toList();
            LinearFit fit = new LinearFit(weights);
            String losses =
                    fit.train(Stream.concat(earlier.stream(), samples.stream()).toList());
            System.out.println("round " + (round + 1) + ": " + samples.size() + " positions, " + losses);
            weights = fit.weights();
            earlier = samples;
        }
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * weights.length);
        bytes.asIntBuffer().put(weights);
        Files.write(Path.of(args[0]), bytes.array());
    }
}
