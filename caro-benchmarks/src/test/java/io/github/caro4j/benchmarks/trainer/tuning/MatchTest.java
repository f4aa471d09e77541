package io.github.caro4j.benchmarks.trainer.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.benchmarks.trainer.selfplay.Openings;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Limits;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final Board OPENING = Game.parse("freestyle 15x15 h8 h7 e11").board();

    @ParameterizedTest
    @ValueSource(strings = {"this", "jar="})
    void aContestantPlaysTheMovesOfTheShippedEngine(String text) throws Exception {
        Path library = Path.of(
                Engine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        var bot = Contestant.parse(text.replace("=", "=" + library), "500").newBot(7);
        Engine engine = Engine.builder().seed(7).build();
        Board board = OPENING;
        for (int ply = 0; ply < 8; ply++) {
            var move = engine.choose(board, Limits.ofNodes(500));
            assertThat(bot.apply(board)).contains(move);
            board = board.play(move);
        }
    }

    @Test
    void aMistypedContestantIsRefused(@TempDir Path folder) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Contestant.parse("jar=" + folder, "500"))
                .withMessageContaining("does not hold the library");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Contestant.parse("jar=old.jar,thread=2", "500"))
                .withMessageContaining("thread=2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Contestant.parse("this", "10s"))
                .withMessageContaining("\"10s\" is not a whole number");
    }

    @Test
    void aBoardWithNoRoomForAnOpeningIsRefused() {
        Game walled = Openings.withWalls(Board.empty(RuleSet.CARO, 5), 23, new SplittableRandom(1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Openings.even(walled, 100, 1))
                .withMessageContaining("no opening");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Openings.withWalls(Board.empty(RuleSet.CARO, 5), 26, new SplittableRandom(1)))
                .withMessageContaining("26 walls");
    }

    @Test
    void aPairIsScoredForTheFirstContestant() {
        Contestant strong = Ladder.contestant(12);
        Contestant weak = Ladder.contestant(1);
        Contestant resigning = seed -> board -> Optional.empty();
        assertThat(new Match(strong, weak, 225).playPair(OPENING, 1)).isEqualTo(4);
        assertThat(new Match(weak, strong, 225).playPair(OPENING, 1)).isZero();
        assertThat(new Match(weak, resigning, 225).playPair(OPENING, 1)).isEqualTo(4);
        assertThat(new Match(strong, weak, 5).playPair(OPENING, 1)).isEqualTo(2);
    }

    @Test
    void anOpeningThatIsWonForOneColourFavoursNeitherContestant() {
        Board won = Game.parse("freestyle 15x15 x=h8,i8,j8,k8").board();
        assertThat(new Match(Ladder.contestant(12), Ladder.contestant(3), 225).playPair(won, 1))
                .isEqualTo(2);
    }

    @Test
    void theStatisticsCountPairs() {
        PairScores scores = new PairScores();
        for (int pair = 0; pair < 100; pair++) {
            scores.add(pair < 50 ? 2 : 4);
        }
        // The mean is 0.75, and its variance is (0.25 + 100 / 16) / 100^2. A lead of 190.85 Elo scores 0.75.
        assertThat(scores)
                .hasToString(
                        "75.0% in 200 games, Elo +191 (95%: +147 to +241), pairs with 0 to 2 points [0, 0, 50, 0, 50]");
        assertThat(scores.logLikelihoodRatio(190.85)).isCloseTo(0.25 * 0.125 / 0.00065, within(0.01));
        for (int pair = 0; pair < 50; pair++) {
            scores.add(0);
        }
        assertThat(scores.logLikelihoodRatio(190.85)).isLessThan(-PairScores.SPRT_BOUND);
    }
}
