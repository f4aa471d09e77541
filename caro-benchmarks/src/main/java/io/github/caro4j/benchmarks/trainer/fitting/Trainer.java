package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Makes the networks, starting from the linear weights alone. It plays games, trains on them, and plays again with the
 * trained networks. Everything is seeded and limited by nodes. Each step writes a file, so a run that was stopped
 * continues from its last finished step.
 */
public final class Trainer {
    /**
     * One cycle of playing and then training.
     *
     * @param lastRound the generation plays until this many rounds have been played in all
     * @param nodes the node limit of each move
     * @param starts gives the rules and the board size of each game
     * @param refines whether the last networks are fine-tuned on this generation's games. Otherwise new networks are
     *     trained on all the games so far
     * @param replaced a glob for the names of the weights files that this generation replaces
     */
    private record Generation(
            int lastRound,
            int nodes,
            Function<SplittableRandom, Game> starts,
            int epochs,
            boolean refines,
            String replaced) {}

    private static final List<Generation> GENERATIONS = List.of(
            new Generation(45, 1_000, mixed(0.5), 3, false, "*"),
            new Generation(82, 600, mixed(0.5), 3, false, "*"),
            new Generation(110, 700, mixed(0.7), 7, false, "*"),
            new Generation(166, 800, mixed(0.75), 5, false, "caro*"),
            new Generation(222, 800, mixed(1), 3, true, "caro*"),
            new Generation(300, 400, mixed(0.1), 3, true, "[!c]*"),
            new Generation(350, 500, mixed(1), 2, true, "caro*"),
            new Generation(440, 600, random -> Game.start(RuleSet.RENJU, 15), 3, true, "renju*"));

    private static final int GAMES_A_ROUND = 1_000;
    private static final int HELD_OUT_EVERY = 50;

    /** The number of rounds whose positions are loaded at one time. A round takes about 100 MB. */
    private static final int ROUNDS_IN_MEMORY = 15;

    // A rule set is drawn from these lists at random, so a repeated entry gets more games.
    private static final List<RuleSet> KINDS_OF_CARO = List.of(
            RuleSet.CARO,
            RuleSet.CARO,
            RuleSet.CARO,
            RuleSet.CARO_EDGE,
            RuleSet.CARO_EXACT,
            RuleSet.CARO_EXACT,
            RuleSet.CARO_OVERLINE,
            RuleSet.CARO_OVERLINE);
    private static final List<RuleSet> OTHERS = List.of(RuleSet.FREESTYLE, RuleSet.STANDARD, RuleSet.RENJU);

    private Trainer() {}

    /** The arguments are a folder for the games and other working files, and a folder for the finished networks. */
    public static void main(String[] args) throws IOException {
        Usage.require(args.length == 2, "Trainer FOLDER path/to/networks");
        Path folder = Files.createDirectories(Path.of(args[0]));
        Path output = Files.createDirectories(Path.of(args[1]));
        Evaluators evaluators = Evaluators.shipped(false);
        List<Path> rounds = new ArrayList<>();
        for (Generation generation : GENERATIONS) {
            SelfPlay selfPlay = new SelfPlay(evaluators, generation.nodes, generation.starts);
            int firstLearnt = generation.refines ? rounds.size() : 0;
            while (rounds.size() < generation.lastRound) {
                int round = rounds.size();
                Step play = file -> Files.write(
                        file,
                        selfPlay.play(round, GAMES_A_ROUND).stream()
                                .map(PlayedGame::toString)
                                .toList());
                rounds.add(makeIfMissing(folder.resolve("games-" + round + ".tsv"), play));
            }
            Random random = new Random(1);
            NetworkFit fit = new NetworkFit(
                    generation.refines ? new NetworkWeights(filesIn(output)) : new NetworkWeights(random), random);
            List<Path> learnt = rounds.subList(firstLearnt, rounds.size());
            Path networks = makeIfMissing(
                    folder.resolve("networks-" + rounds.size()), into -> train(fit, learnt, generation.epochs, into));
            try (DirectoryStream<Path> files = Files.newDirectoryStream(networks, generation.replaced)) {
                for (Path file : files) {
                    Files.copy(file, output.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
                }
            }
            evaluators = new Evaluators(LinearWeights.FITTED, filesIn(output));
        }
    }

    public static Function<String, byte[]> filesIn(Path folder) {
        return name -> {
            try {
                return Files.readAllBytes(folder.resolve(name));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private static Function<SplittableRandom, Game> mixed(double shareOfCaro) {
        return random -> {
            List<RuleSet> family = random.nextDouble() < shareOfCaro ? KINDS_OF_CARO : OTHERS;
            RuleSet rules = family.get(random.nextInt(family.size()));
            return Game.start(rules, random.nextInt(4) == 0 ? 20 : 15);
        };
    }

    private interface Step {
        void make(Path file) throws IOException;
    }

    /**
     * Runs a step unless its file exists. The file is renamed into place last, so an existing file is always complete.
     */
    private static Path makeIfMissing(Path file, Step step) throws IOException {
        if (!Files.exists(file)) {
            long start = System.nanoTime();
            Path unfinished = file.resolveSibling("unfinished-" + file.getFileName());
            step.make(unfinished);
            Files.move(unfinished, file);
            System.out.println(file.getFileName() + " took "
                    + Duration.ofNanos(System.nanoTime() - start).toSeconds() + " s");
        }
        return file;
    }

    /**
     * Trains the networks, and writes their files into the folder. Only a few rounds fit in memory at one time, so each
     * epoch shuffles the rounds into new groups.
     */
    private static void train(NetworkFit fit, List<Path> rounds, int epochs, Path folder) throws IOException {
        List<Example> heldOut = examples(rounds.subList(Math.max(0, rounds.size() - 50), rounds.size()), true);
        List<Path> order = new ArrayList<>(rounds);
        int parts = (rounds.size() + ROUNDS_IN_MEMORY - 1) / ROUNDS_IN_MEMORY;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(order, new Random(epoch));
            for (int part = 0; part < parts; part++) {
                List<Path> some = order.subList(order.size() * part / parts, order.size() * (part + 1) / parts);
                fit.train(examples(some, false), epoch * parts + part, epochs * parts);
            }
            System.out.println("epoch " + (epoch + 1) + " of " + epochs + "; held out: " + fit.losses(heldOut));
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, byte[]> file : fit.weights().files().entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static List<Example> examples(List<Path> rounds, boolean heldOut) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path round : rounds) {
            List<String> games = Files.readAllLines(round);
            examples.addAll(IntStream.range(0, games.size())
                    .parallel()
                    .filter(game -> (game % HELD_OUT_EVERY == 0) == heldOut)
                    .mapToObj(game -> Example.of(PlayedGame.parse(games.get(game))))
                    .flatMap(List::stream)
                    .toList());
        }
        return examples;
    }
}
