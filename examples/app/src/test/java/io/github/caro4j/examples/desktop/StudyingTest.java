package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.examples.desktop.model.Clips;
import io.github.caro4j.examples.desktop.model.Quiz;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.picture.Picture;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudyingTest extends SessionCase {
    private static final String OPEN_THREES = "caro 15x15 x=g8,h8,i8 o=g12,h12,i12";

    @Test
    void aMissedWinIsFoundAndTriedAgain() throws InterruptedException {
        open(OPEN_THREES + " a1 o1 a3");
        session.reviewer.toggle();
        runUntil(() -> session.reviewer.finished().isPresent());
        model.goTo(0);
        session.reviewer.goToMistake(1);
        assertThat(model.game()).hasToString(Game.parse(OPEN_THREES + " a1").toString());
        String before = sgf();
        session.quiz.tryAgain(session.reviewer.mistakeAt(model.node()).orElseThrow());
        runUntil(session.quiz::awaitsAMove);
        answer("b1", Quiz.State.WRONG);
        assertThat(commentary.remark()).startsWith("b1 does not win by fours.");
        answer("b2", Quiz.State.WRONG);
        click("g8");
        assertThat(commentary.remark()).startsWith("b2 does not win by fours.").contains("g12-i12");
        answer("f8", Quiz.State.RIGHT);
        assertThat(sgf()).isEqualTo(before);
        answer(Threats.of(session.board()).winningCells(Side.X).get(0).toString(), Quiz.State.SOLVED);
        assertThat(session.showsDocument()).isTrue();
        assertThat(model.game().board().winner()).contains(Side.X);
        assertThat(model.document().record().moves()).map(Move::cell).isEqualTo(Cell.parseAll("a1 o1 a3"));
        session.reviewer.goToMistake(1);
        assertThat(model.isOnMainLine())
                .as("the next mistake, from the variation")
                .isTrue();
        assertThat(model.game().ply()).isEqualTo(2);
        model.delete();
        assertThat(session.reviewer.isShown()).isFalse();
    }

    @Test
    void aMistakeThatIsNoPuzzleIsJudgedByTheEngine() throws InterruptedException {
        open("caro 15x15 h8 h9 i8 i9 j8 a1");
        session.reviewer.toggle();
        runUntil(() -> session.reviewer.finished().isPresent());
        session.quiz.tryAgain(session.reviewer.mistakeAt(model.node()).orElseThrow());
        runUntil(session.quiz::awaitsAMove);
        answer("o15", Quiz.State.NO_BETTER);
        assertThat(commentary.remark()).startsWith("o15 is a mistake too.").contains("h8-j8");
        assertThat(commentary.explainedMove().orElseThrow().ignored()).isNotEmpty();
        answer(
                session.reviewer
                        .mistakeAt(model.node())
                        .orElseThrow()
                        .betterLine()
                        .get(0)
                        .toString(),
                Quiz.State.SOLVED);
        assertThat(commentary.remark()).contains("play on");
        Game improved = model.game();
        click("a15");
        assertThat(model.game()).isEqualTo(improved.playAll("a15"));
        assertThat(model.line().get(5).children()).hasSize(2);
        model.goTo(0);
        model.goTo(6);
        assertThat(model.game()).isEqualTo(improved);
    }

    private void answer(String cell, Quiz.State expected) throws InterruptedException {
        runUntil(() -> session.quiz.awaitsAMove());
        click(cell);
        runUntil(() -> session.quiz.awaitsAMove() || session.quiz.state() == Quiz.State.SOLVED);
        assertThat(session.quiz.state()).isEqualTo(expected);
    }

    @Test
    void thePuzzlesOfAFileComeOneByOneAndEachOnce() throws InterruptedException {
        String file = String.join("\n", OPEN_THREES, "caro 15x15 h8", OPEN_THREES, "freestyle 9x9 x=c2,d2,e2");
        session.quiz.solveAll(GameRecord.parse(file), RuleSet.CARO);
        runUntil(() -> !session.quiz.isFinding());
        assertThat(commentary.headline()).isEqualTo("Puzzle 1 of 2");
        session.quiz.reveal();
        assertThat(session.quiz.revealed()).hasSize(3);
        session.quiz.step(1);
        assertThat(session.board().width()).isEqualTo(9);
        assertThat(commentary.headline()).isEqualTo("Puzzle 2 of 2");
        assertThat(commentary.remark()).contains("Freestyle");
        session.quiz.step(-1);
        assertThat(session.board()).isEqualTo(Game.parse(OPEN_THREES).board());
        session.quiz.solveAll(GameRecord.parse("caro 15x15 h8"), RuleSet.CARO);
        runUntil(() -> !session.quiz.isFinding());
        assertThat(commentary.remark()).isEqualTo("There is no win by fours here.");
    }

    @Test
    void aPuzzleIsDrawnAsItsOwnFileCountsTheRows() throws InterruptedException {
        GameRecord file =
                GameRecord.parse("(;SZ[15]RU[freestyle]PL[B]AB[cb][db][eb])").get(0);
        session.quiz.solveAll(List.of(file), RuleSet.CARO);
        runUntil(session.quiz::awaitsAMove);
        assertThat(session.board().cells(Mark.X)).isEqualTo(Cell.parseAll("c14 d14 e14"));
        assertThat(session.rowsFromBottom()).isTrue();
        session.quiz.close();
        assertThat(session.rowsFromBottom()).isFalse();
    }

    @Test
    void theReviewOfAVariationKnowsTheOpeningThatItStartsWith() throws InterruptedException {
        open("standard 15x15 opening=swap h8 a1 o15 take=x i9 b2");
        model.goTo(3);
        click("g7 g8");
        session.reviewer.toggle();
        runUntil(() -> session.reviewer.finished().isPresent());
        assertThat(session.reviewer.judgements().values())
                .map(judged -> judged.move().cell())
                .isEqualTo(Cell.parseAll("g7 g8"));
    }

    @Test
    void aForcedWinIsSteppedThroughPicturedAndKept() throws InterruptedException {
        open(OPEN_THREES);
        session.analyst.findWin();
        runUntil(session.analyst::canAsk);
        List<Cell> win = session.analyst.win();
        session.step(1);
        session.step(1);
        assertThat(session.board().stoneCount()).isEqualTo(8);
        assertThat(model.isUnsaved()).isFalse();
        assertThat(new Clips(session).picture().toSvg())
                .isNotEqualTo(Picture.of(model.game()).toSvg());
        session.step(-1);
        session.analyst.keepWin();
        assertThat(model.game().ply()).isEqualTo(1);
        assertThat(model.document().record().moves()).map(Move::cell).endsWith(win.toArray(Cell[]::new));
    }
}
