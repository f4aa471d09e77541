package io.github.caro4j.benchmarks.trainer.fitting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.PlayedGame;
import io.github.caro4j.benchmarks.trainer.selfplay.SelfPlay;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.internal.text.Resources;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
        List<PlayedGame.Lesson> lessons = List.of(
                new PlayedGame.Lesson(Cell.parse("h8"), 0),
                new PlayedGame.Lesson(Cell.parse("a1"), 0),
                new PlayedGame.Lesson(Cell.parse("b1"), -Values.WIN));
        assertThat(new PlayedGame(Game.parse("caro 15x15 h8 a1"), lessons).targets())
                .containsExactly(new double[] {0.13875, 0.925, 0}, within(1e-6));
        assertThat(new PlayedGame(Game.parse("caro 15x15 h8 a2"), lessons).targets())
                .containsExactly(new double[] {0.5, 0.5, 0}, within(1e-6));
    }

    @Test
    void theEngineValuesTheGamesBetterWithWhatWasLearntFromThem() {
        List<Example> examples =
                games.stream().flatMap(game -> Example.of(game).stream()).toList();
        NetworkFit fit = new NetworkFit();
        for (int epoch = 0; epoch < 60; epoch++) {
            fit.train(examples, epoch, 60);
        }
        assertThat(valueError(new Evaluators(LinearWeights.FITTED, fit.files()::get)))
                .isLessThan(0.7 * valueError(Evaluators.shipped(false)));
    }

    private double valueError(Evaluators evaluators) {
        double error = 0;
        for (PlayedGame played : games) {
            double[] targets = played.targets();
            for (int i = 0; i < targets.length; i++) {
                Game game = played.game().goTo(played.firstPly() + i);
                PatternBoard state = new PatternBoard(game.board());
                if (SelfPlay.options(
                                        state,
                                        evaluators.of(game.board(), state),
                                        played.lessons().get(i).chosen())
                                .length
                        > 0) {
                    double value = (double) evaluators.of(game.board(), state).value() / Evaluator.VALUE_SCALE;
                    error += Math.pow(PlayedGame.sigmoid(value) - targets[i], 2);
                }
            }
        }
        return error;
    }

    @Test
    void refiningStartsFromTheVeryNetworksThatItIsGiven() {
        Map<String, byte[]> files = new NetworkFit(name -> Resources.bytes("networks/" + name)).files();
        assertThat(files)
                .hasSize(8)
                .allSatisfy((name, bytes) -> assertThat(bytes).isEqualTo(Resources.bytes("networks/" + name)));
    }
}
