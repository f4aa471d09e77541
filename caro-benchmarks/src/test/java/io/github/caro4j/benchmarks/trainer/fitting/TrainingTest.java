package io.github.caro4j.benchmarks.trainer.fitting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.Head;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.internal.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private final SelfPlay selfPlay =
            new SelfPlay(Evaluators.shipped(false), 100, random -> Game.start(RuleSet.CARO, 15));
    private final List<PlayedGame> games = selfPlay.play(0, 12);

    @Test
    void aRoundIsTheSameWhenPlayedAgainOrReadBack() {
        assertThat(selfPlay.play(0, 12)).isEqualTo(games);
        assertThat(games)
                .allSatisfy(
                        game -> assertThat(PlayedGame.parse(game.toString())).isEqualTo(game));
    }

    @Test
    void hindsightStopsAtACarelessMove() {
        List<PlayedGame.Choice> choices = List.of(
                new PlayedGame.Choice(Cell.parse("h8"), 0),
                new PlayedGame.Choice(Cell.parse("a1"), 0),
                new PlayedGame.Choice(Cell.parse("b1"), -Values.WIN));
        assertThat(new PlayedGame(Game.parse("caro 15x15 h8 a1"), choices).targets())
                .containsExactly(new double[] {0.255, 0.85, 0}, within(1e-6));
        assertThat(new PlayedGame(Game.parse("caro 15x15 h8 a2"), choices).targets())
                .containsExactly(new double[] {0.5, 0.5, 0}, within(1e-6));
    }

    @Test
    void theEngineValuesTheGamesBetterWithWhatWasLearntFromThem() {
        List<Example> examples =
                games.stream().flatMap(game -> Example.of(game).stream()).toList();
        Random random = new Random(1);
        NetworkFit fit = new NetworkFit(new NetworkWeights(random), random);
        for (int epoch = 0; epoch < 120; epoch++) {
            fit.train(examples, epoch, 120);
        }
        Evaluators learnt = new Evaluators(LinearWeights.FITTED, fit.weights()::file);
        assertThat(valueError(learnt)).isLessThan(0.7 * valueError(Evaluators.shipped(false)));
        assertThat(meanFall(learnt, true)).isGreaterThan(2 * meanFall(learnt, false));
    }

    private double valueError(Evaluators evaluators) {
        return total(
                evaluators,
                (evaluator, labels) -> Math.pow(
                        PlayedGame.sigmoid((double) evaluator.value() / Evaluator.VALUE_SCALE) - labels.target(), 2));
    }

    /** The falls of the searches below the values, where the risk is above or below the usual. */
    private double meanFall(Evaluators evaluators, boolean risky) {
        ToDoubleBiFunction<Evaluator, PlayedGame.Labels> counts = (evaluator, labels) -> {
            evaluator.value();
            return (evaluator.risk() > Head.USUAL_RISK) == risky ? 1 : 0;
        };
        return total(
                        evaluators,
                        (evaluator, labels) -> counts.applyAsDouble(evaluator, labels)
                                * Math.max(0, Math.min(500, evaluator.value() - labels.value())))
                / total(evaluators, counts);
    }

    private double total(Evaluators evaluators, ToDoubleBiFunction<Evaluator, PlayedGame.Labels> term) {
        double total = 0;
        for (PlayedGame played : games) {
            Board start = played.game().history().start();
            PatternBoard state = new PatternBoard(start);
            Evaluator evaluator = evaluators.of(start, state);
            for (double one : played.examples(state, labels -> term.applyAsDouble(evaluator, labels))) {
                total += one;
            }
        }
        return total;
    }

    @Test
    void fineTuningStartsFromTheVeryNetworkThatItIsGiven() {
        byte[] file = Resources.bytes("network.bin");
        assertThat(new NetworkWeights(file).file()).isEqualTo(file);
    }

    @Test
    void aRunThatWasStoppedEndsWithTheSameNetwork(@TempDir Path folder) throws IOException {
        Trainer trainer = new Trainer(folder, folder.resolve("best.bin"), 30, 4);
        Path learnt = folder.resolve("network-2.bin");
        String result = trainer.runGeneration(2);
        byte[] first = Files.readAllBytes(learnt);
        assertThat(Files.exists(trainer.best())).isEqualTo(result.startsWith("kept"));

        for (String name : List.of("best.bin", "test-2.txt", "network-2.bin", "games-1.tsv")) {
            Files.deleteIfExists(folder.resolve(name));
        }
        Files.writeString(folder.resolve("unfinished-games-1.tsv"), "caro 15x");
        assertThat(trainer.runGeneration(2)).isEqualTo(result);
        assertThat(learnt).hasBinaryContent(first);
    }

    @Test
    void onlyTheBetterNetworkIsKept(@TempDir Path folder) throws IOException {
        byte[] good = Resources.bytes("network.bin");
        byte[] bad = new NetworkWeights(new Random(1)).file();
        Trainer trainer = new Trainer(folder, Files.write(folder.resolve("best.bin"), bad), 50, 20);
        Files.write(folder.resolve("network-1.bin"), good);
        Files.write(folder.resolve("network-2.bin"), bad);
        assertThat(trainer.runGeneration(1)).startsWith("kept");
        assertThat(trainer.runGeneration(2)).startsWith("rejected");
        assertThat(trainer.best()).hasBinaryContent(good);
    }
}
