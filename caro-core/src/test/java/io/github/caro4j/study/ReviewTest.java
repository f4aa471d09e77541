package io.github.caro4j.study;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewTest {
    private static final Limits LIMITS = Limits.ofNodes(2_000);
    private static final Game SLOPPY = Game.parse("freestyle 15x15 h8 a1 i8 o1 j8 a15 k8 o15 h9 g8 l8");

    @Test
    void passingOverAFiveIsAMissedWinThoughTheGameIsStillWon() {
        Judgement h9 =
                Review.of(SLOPPY, Engine.of(Level.MASTER), LIMITS).judgements().get(8);
        assertThat(h9.ply()).isEqualTo(9);
        assertThat(h9.after()).isEqualTo(1);
        assertThat(h9.missedWin()).isTrue();
        assertThat(h9.grade()).isNotEqualTo(Grade.GOOD);
        assertThat(h9.betterLine()).singleElement().isIn(Cell.parseAll("g8 l8"));
    }

    @Test
    void aReviewRepeatsWhateverTheEngineDidBefore() {
        Game game = Game.parse("caro 15x15 h8 i9 h9 h7 j10 g8 f9 i6 j5 i8 i7 g6 f5 j9 k10");
        Engine used = Engine.builder().threads(2).build();
        used.choose(game.goTo(6).board(), LIMITS);
        List<Judgement> heard = new ArrayList<>();
        Review review = Review.of(game, used, LIMITS, heard::add);
        assertThat(review)
                .isEqualTo(Review.of(game, Engine.of(Level.MASTER), LIMITS))
                .isEqualTo(Review.of(game, used, LIMITS));
        assertThat(heard).hasSize(15).isEqualTo(review.judgements());
    }

    @Test
    void theSideThatThrowsTheGameAwayIsLessAccurate() {
        Review review =
                Review.of(Game.parse("caro 15x15 h8 i9 h9 a1 h10 o1 h7 o15 h6"), Engine.of(Level.MASTER), LIMITS);
        assertThat(review.accuracy(Side.X)).isBetween(85.0, 100.0).isGreaterThan(review.accuracy(Side.O));
    }

    @Test
    void ignoringAThreeIsAMistakeEvenInALostGame() {
        Game game = Game.parse("freestyle 15x15 h8 a1 i8 o1 j8 a15 k8 o15 l8");
        Review review = Review.of(game, Engine.of(Level.MASTER), LIMITS);
        Judgement a15 = review.judgements().get(5);
        assertThat(a15.before()).isLessThan(0.1);
        assertThat(a15.explanation()).isEqualTo(Explanation.of(game.goTo(5).board(), Cell.parse("a15")));
        assertThat(a15.grade()).isEqualTo(Grade.MISTAKE);
        assertThat(a15.betterLine().get(0)).isIn(Cell.parseAll("g8 k8"));
        // Nothing stops the open four, so O's last move ignores nothing.
        assertThat(review.judgements().get(7).grade()).isEqualTo(Grade.GOOD);
        assertThat(review.accuracy(Side.O)).isLessThan(30);
        assertThat(review.accuracy(Side.X)).isGreaterThan(60);
    }

    @Test
    void aMoveThatWinsByALongerWayIsNotAMissedWin() {
        Game game = Game.parse("freestyle 15x15 h8 i9 i7 j8 k7 j6 j7 h7 k6 l7 k8 g6 k10");
        Judgement k10 = Review.of(game, Engine.of(Level.MASTER), Limits.ofNodes(20_000))
                .judgements()
                .get(12);
        assertThat(k10.missedWin()).isFalse();
        assertThat(k10.after()).isEqualTo(1);
        assertThat(k10.grade()).isEqualTo(Grade.GOOD);
    }

    @Test
    void aMoveThatGivesUpTheWinIsStillAMissedWin() {
        Game game = Game.parse("freestyle 15x15 x=h8,i8,j8 o=c3,d3,e3 a15");
        Judgement a15 =
                Review.of(game, Engine.of(Level.MASTER), LIMITS).judgements().get(0);
        assertThat(a15.missedWin()).isTrue();
        assertThat(a15.grade()).isEqualTo(Grade.BLUNDER);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theLevelOfTheEngineMakesNoDifference(Level level) {
        Game game = Game.parse("caro 15x15 h8 i9 h9 h7 j10 g8 f9 i6");
        assertThat(Review.of(game, Engine.of(level), LIMITS))
                .isEqualTo(Review.of(game, Engine.of(Level.MASTER), LIMITS));
    }

    @ParameterizedTest
    @CsvSource({"caro, X", "caro, O", "freestyle, X", "freestyle, O", "renju, X", "renju, O"})
    void accuracyFollowsThePlayersStrength(String rules, Side side) {
        double random = meanAccuracy(rules, side, 0, 4);
        double strong = meanAccuracy(rules, side, 16, 2);
        assertThat(random).isLessThan(50);
        assertThat(strong).isGreaterThan(80);
        assertThat(meanAccuracy(rules, side, 4, 6)).isBetween(random + 10, strong - 10);
    }

    /** Plays the strength against strength 12. Strength 0 stands for random moves. */
    private static double meanAccuracy(String rules, Side side, int strength, int games) {
        double sum = 0;
        for (int seed = 100; seed < 100 + games; seed++) {
            Random random = new Random(seed);
            Engine player =
                    Engine.builder().strength(Math.max(1, strength)).seed(seed).build();
            Engine opponent = Engine.builder().strength(12).seed(-seed).build();
            Game game = Game.parse(rules + " 15x15");
            while (!game.isOver()) {
                Board board = game.board();
                boolean tested = board.sideToMove() == side;
                game = game.play(
                        tested && strength == 0
                                ? Samples.pick(random, board.legalMoves())
                                : (tested ? player : opponent).choose(board));
            }
            Review review = Review.of(game, Engine.builder().memory(1 << 20).build(), Limits.ofNodes(1_000));
            assertThat(review.judgements())
                    .allMatch(move ->
                            move.grade() == Grade.GOOD || !move.betterLine().isEmpty());
            sum += review.accuracy(side);
        }
        return sum / games;
    }

    @Test
    void theStonesOfAnOpeningAreNotJudged() {
        SeatedGame game = SeatedGame.start(OpeningRule.SWAP2, RuleSet.FREESTYLE, 15);
        for (String action : List.of("h8", "i9", "a1", "take=o", "h9", "g8")) {
            game = game.apply(SeatAction.parse(action));
        }
        assertThat(Review.of(game, Engine.of(Level.MASTER), LIMITS).judgements())
                .map(Judgement::ply)
                .containsExactly(4, 5);
    }

    @Test
    void anInterruptEndsItWithWhatIsJudged() {
        Review review = Review.of(
                SLOPPY,
                Engine.of(Level.MASTER),
                LIMITS,
                first -> Thread.currentThread().interrupt());
        assertThat(Thread.interrupted()).isTrue();
        assertThat(review.judgements()).hasSize(1);
    }
}
