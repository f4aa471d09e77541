package io.github.caro4j.study;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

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
