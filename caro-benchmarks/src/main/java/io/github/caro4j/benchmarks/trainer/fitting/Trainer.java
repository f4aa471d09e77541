package io.github.caro4j.benchmarks.trainer.fitting;

import io.github.caro4j.Game;
import io.github.caro4j.benchmarks.trainer.Usage;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.benchmarks.trainer.tuning.Contestant;
import io.github.caro4j.benchmarks.trainer.tuning.Match;
import io.github.caro4j.benchmarks.trainer.tuning.PairScores;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.search.SearchParams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Improves the network in generations. A generation plays games with the best network, learns a new network from them,
 * tests the new network against the best one, and keeps the better one. The games and the training are seeded and
 * limited by nodes. Each step writes a file, so a run that was stopped continues from its last finished step.
 *
 * @param folder holds the games, and each generation's network and test result
 * @param best the file of the best network. While it is missing, the linear evaluation is the best
 * @param nodes the node limit of a move, in the games and in the tests
 * @param gamesOfARound the number of games in one file. A test plays at most twice as many
 */
public record Trainer(Path folder, Path best, int nodes, int gamesOfARound) {
    private static final String USAGE = """
            Trainer FOLDER NETWORK NODES ROUNDS...
              Each number in ROUNDS ends a generation, once that many rounds of 1,000 games have been played in all.""";

    /** A generation learns from the games of this many rounds, or from all of them if there are fewer. */
    private static final int ROUNDS_LEARNT = 600;

    /** The number of rounds whose positions are loaded at one time. A round takes about 120 MB. */
    private static final int ROUNDS_IN_MEMORY = 12;

    private static final int EPOCHS = 2;
    private static final int HELD_OUT_EVERY = 100;

    /** A test stops as soon as SPRT can tell a lead of this many Elo from none. */
    private static final int TESTED_ELO = 15;

    private static final long TEST_SEED = -4L << 32;

    public static void main(String[] args) throws IOException {
        Usage.require(args.length >= 4, USAGE);
        List<Integer> ends =
                Stream.of(args).skip(3).map(end -> Usage.number(end, 1)).toList();
        Trainer trainer = new Trainer(Path.of(args[0]), Path.of(args[1]), Usage.number(args[2], 1), 1_000);
        Files.createDirectories(trainer.folder);
        if (!Files.exists(trainer.best)) {
            Files.createDirectories(trainer.best.toAbsolutePath().resolveSibling(""));
            System.out.println("there is no network at " + trainer.best + ", so the weights start at random");
        }
        for (int rounds : ends) {
            String when = Files.exists(trainer.folder.resolve("test-" + rounds + ".txt")) ? ", in an earlier run" : "";
            System.out.println("after " + rounds + " rounds" + when + ": " + trainer.runGeneration(rounds));
        }
    }

    /** Runs the generation that ends after this many rounds, and returns the result of its test. */
    String runGeneration(int rounds) throws IOException {
        return Files.readString(makeIfMissing("test-" + rounds + ".txt", result -> {
            Evaluators old = Files.exists(best) ? Contestant.withNetwork(best) : Evaluators.shipped(false);
            List<Path> games = play(old, rounds);
            Path learnt = makeIfMissing("network-" + rounds + ".bin", file -> Files.write(file, learn(games)));
            PairScores scores = test(Contestant.withNetwork(learnt), old);
            boolean better = scores.mean() > 0.5;
            Files.writeString(result, (better ? "kept, " : "rejected, ") + scores);
            if (better) {
                // The copy is renamed into place, so that a stop cannot leave half of a network.
                Path copy = Files.copy(learnt, Path.of(best + ".new"), StandardCopyOption.REPLACE_EXISTING);
                Files.move(copy, best, StandardCopyOption.ATOMIC_MOVE);
            }
        }));
    }

    private interface Step {
        void make(Path file) throws IOException;
    }

    /**
     * Runs a step unless its file exists. The file is renamed into place last, so an existing file is always complete.
     */
    private Path makeIfMissing(String name, Step step) throws IOException {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            Path unfinished = folder.resolve("unfinished-" + name);
            step.make(unfinished);
            System.out.println("made " + Files.move(unfinished, file));
        }
        return file;
    }

    /** Plays the rounds that are missing, and returns the files of all the rounds to learn from. */
    private List<Path> play(Evaluators evaluators, int rounds) throws IOException {
        SelfPlay selfPlay = new SelfPlay(evaluators, nodes, SelfPlay::anyStart);
        List<Path> files = new ArrayList<>();
        for (int round :
                IntStream.range(Math.max(0, rounds - ROUNDS_LEARNT), rounds).toArray()) {
            files.add(makeIfMissing("games-" + round + ".tsv", file -> {
                List<PlayedGame> games = selfPlay.play(round, gamesOfARound);
                Files.write(file, games.stream().map(PlayedGame::toString).toList());
            }));
        }
        return files;
    }

    /**
     * Trains on from the best network, and returns the new network's file. Only a few rounds fit in memory at one time,
     * so each epoch shuffles the rounds into new groups.
     */
    private byte[] learn(List<Path> rounds) throws IOException {
        Random random = new Random(rounds.size());
        NetworkFit fit = new NetworkFit(
                Files.exists(best) ? new NetworkWeights(Files.readAllBytes(best)) : new NetworkWeights(random), random);
        List<Example> heldOut = examples(rounds, true);
        List<Path> order = new ArrayList<>(rounds);
        int parts = (rounds.size() + ROUNDS_IN_MEMORY - 1) / ROUNDS_IN_MEMORY;
        System.out.println("held out, at the start: " + fit.losses(heldOut));
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(order, random);
            for (int part = 0; part < parts; part++) {
                List<Path> some = order.subList(order.size() * part / parts, order.size() * (part + 1) / parts);
                fit.train(examples(some, false), epoch * parts + part, EPOCHS * parts);
            }
            System.out.println("held out, after epoch " + (epoch + 1) + ": " + fit.losses(heldOut));
        }
        return fit.weights().file();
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

    private PairScores test(Evaluators learnt, Evaluators old) {
        Match match = new Match(contestant(learnt), contestant(old), Match.SHORT_GAMES);
        Openings openings = new Openings(old, nodes, /* leastLead= */ 0, /* leadLimit= */ 200);
        SplittableRandom random = new SplittableRandom(TEST_SEED);
        List<Game> starts = Stream.generate(() -> openings.from(SelfPlay.anyStart(random), random))
                .limit(gamesOfARound)
                .toList();
        return match.play(IntStream.range(0, starts.size()).parallel(), starts::get, TESTED_ELO);
    }

    private Contestant contestant(Evaluators evaluators) {
        return Contestant.of(evaluators, SearchParams.fitted(), String.valueOf(nodes));
    }
}
