package io.github.caro4j.benchmarks.trainer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.eval.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes the network from nothing but the linear weights: plays, trains on all games so far, and plays again with the result.
 * Everything is seeded and limited by nodes. Each step leaves a file, so a run that was stopped goes on where it was.
 */
public final class Trainer {
    /** For each generation: its rounds, the nodes of a move, and the epochs of its training. */
    private static final int[][] GENERATIONS = {{20, 1_000, 4}, {12, 1_000, 5}};

    private static final int GAMES_A_ROUND = 1_000;
    private static final int HELD_OUT_EVERY = 50;

    /** By their share of the games. */
    private static final List<RuleSet> RULES = List.of(
            RuleSet.FREESTYLE,
            RuleSet.FREESTYLE,
            RuleSet.FREESTYLE,
            RuleSet.CARO,
            RuleSet.CARO,
            RuleSet.CARO,
            RuleSet.STANDARD,
            RuleSet.RENJU,
            RuleSet.RENJU,
            RuleSet.CARO_EDGE,
            RuleSet.CARO_EXACT,
            RuleSet.CARO_OVERLINE);

    private Trainer() {}

    /** The arguments are a folder for the work, and the file to write. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("usage: Trainer FOLDER path/to/network.bin");
            System.exit(2);
        }
        Path folder = Files.createDirectories(Path.of(args[0]));
        Evaluations evaluations = Evaluations.linear(LinearWeights.FITTED);
        List<Path> rounds = new ArrayList<>();
        for (int generation = 0; generation < GENERATIONS.length; generation++) {
            SelfPlay selfPlay = new SelfPlay(evaluations, GENERATIONS[generation][1], Trainer::anyStart);
            for (int left = GENERATIONS[generation][0]; left > 0; left--) {
                int round = rounds.size();
                rounds.add(made(
                        folder.resolve("games-" + round + ".tsv"),
                        () -> selfPlay.play(round, GAMES_A_ROUND).stream()
                                .map(game -> game + "\n")
                                .collect(Collectors.joining())
                                .getBytes(UTF_8)));
            }
            int epochs = GENERATIONS[generation][2];
            byte[] network = Files.readAllBytes(
                    made(folder.resolve("network-" + generation + ".bin"), () -> train(rounds, epochs)));
            evaluations = Evaluations.corrected(LinearWeights.FITTED, Network.read(network));
            Files.write(Path.of(args[1]), network);
        }
    }

    private static Game anyStart(SplittableRandom random) {
        RuleSet rules = RULES.get(random.nextInt(RULES.size()));
        return Game.start(rules, random.nextInt(5) == 0 ? 16 + random.nextInt(5) : 15);
    }

    private interface Step {
        byte[] make() throws IOException;
    }

    /** A file that is there is whole, since it gets its name last. */
    private static Path made(Path file, Step step) throws IOException {
        if (!Files.exists(file)) {
            long start = System.nanoTime();
            Files.move(Files.write(file.resolveSibling("unfinished"), step.make()), file);
            System.out.println(file.getFileName() + " took "
                    + Duration.ofNanos(System.nanoTime() - start).toSeconds() + " s");
        }
        return file;
    }

    private static byte[] train(List<Path> rounds, int epochs) throws IOException {
        List<Example> learnt = new ArrayList<>();
        List<Example> heldOut = new ArrayList<>();
        for (Path round : rounds) {
            List<List<Example>> games = Files.readAllLines(round).parallelStream()
                    .map(line -> Example.of(PlayedGame.parse(line), LinearWeights.FITTED))
                    .toList();
            IntStream.range(0, games.size())
                    .forEach(game -> (game % HELD_OUT_EVERY == 0 ? heldOut : learnt).addAll(games.get(game)));
        }
        NetworkFit fit = new NetworkFit();
        fit.train(learnt, epochs);
        System.out.println(learnt.size() + " positions; held out: " + fit.losses(heldOut));
        return fit.quantised();
    }
}
