package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Threat;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.room.TimeControl;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.text.Phrases;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The window says why in the library's sentences, and gives the board the lines to draw. */
class ExplainingTest extends SessionCase {
    private static final Phrases ENGLISH = Phrases.in(Locale.ENGLISH);

    private static List<List<Cell>> linesOf(List<Threat> threats) {
        return threats.stream().map(Threat::stones).toList();
    }

    @Test
    void aHintHasItsReasonAndItsLine() throws InterruptedException {
        open("freestyle 15x15 h8 g8 i8 a1 j8 a3 k8");
        session.analyst.askForHint();
        runUntil(session.analyst::canAsk);
        Explanation hint = commentary.explainedMove().orElseThrow();
        assertThat(linesOf(hint.stopped())).containsExactly(Cell.parseAll("h8 i8 j8 k8"));
        assertThat(commentary.remark()).isEqualTo("Hint: l8. " + ENGLISH.of(hint));
        session.setLanguage(Messages.VIETNAMESE);
        assertThat(commentary.remark()).endsWith(Phrases.in(Messages.VIETNAMESE).of(hint));
    }

    @Test
    void aFoulShowsItsTwoThreesEvenAfterAHint() throws InterruptedException {
        open("renju 15x15 h8 a1 i8 a3 j6 a5 j7 o15");
        session.analyst.askForHint();
        runUntil(session.analyst::canAsk);
        click("j8");
        Explanation foul = commentary.explainedMove().orElseThrow();
        assertThat(linesOf(foul.made()))
                .containsExactlyInAnyOrder(Cell.parseAll("h8 i8 j8"), Cell.parseAll("j6 j7 j8"));
        assertThat(commentary.remark()).isEqualTo(ENGLISH.of(foul));
        click("b9");
        assertThat(commentary.explainedMove()).isEmpty();
    }

    @Test
    void aFoulInAPuzzleIsExplainedToo() throws InterruptedException {
        session.quiz.solveAll(
                GameRecord.parse("renju 15x15 x=h8,i8,j6,j7,c2,d2,e2 o=a15,c15,e15,g15,i15,k15,m15"), RuleSet.RENJU);
        runUntil(session.quiz::awaitsAMove);
        click("j8");
        assertThat(commentary.remark()).isEqualTo(ENGLISH.of(Explanation.of(session.board(), Cell.parse("j8"))));
        assertThat(commentary.explainedMove()).isPresent();
    }

    @Test
    void aNoticeDoesNotHideAHint() throws InterruptedException {
        session.showNotice("recovered");
        session.analyst.askForHint();
        runUntil(session.analyst::canAsk);
        assertThat(commentary.remark()).startsWith("Hint");
    }

    @Test
    void aDeadFiveIsStillExplainedAfterTheReply() {
        open("caro 9x9 x=b1,c1,d1,e1 o=a1,g1");
        String why = ENGLISH.of(Explanation.of(model.board(), Cell.parse("f1")));
        click("f1 e5");
        assertThat(commentary.remark()).isEqualTo(why);
    }

    @Test
    void theBetterMoveStaysHiddenUntilItIsAskedFor() throws InterruptedException {
        open("caro 15x15 h8 h9 i8 i9 j8 a1");
        session.reviewer.toggle();
        runUntil(() -> session.reviewer.finished().isPresent());
        Judgement mistake = session.reviewer.mistakeAt(model.node()).orElseThrow();
        String better = mistake.betterLine().get(0).toString();
        assertThat(commentary.remark()).contains("a1").doesNotContain(better);
        assertThat(commentary.explainedMove()).isEmpty();
        session.reviewer.toggleAnswers();
        assertThat(commentary.remark()).isEqualTo(ENGLISH.of(mistake)).contains(better);
        assertThat(linesOf(commentary.explainedMove().orElseThrow().ignored()))
                .containsExactly(Cell.parseAll("h8 i8 j8"));
    }

    @ParameterizedTest
    @CsvSource({"h8 a1 i8, X", "a1 h8 o1, O"})
    void theComputerAnnouncesTheSideThatItHasChosen(String stones, Side better) throws InterruptedException {
        session.newGame(new Setup(
                RuleSet.STANDARD,
                OpeningRule.SWAP2,
                15,
                15,
                0,
                new Computer(new Skill(16), Side.O),
                TimeControl.none()));
        click(stones);
        runUntil(() -> !session.opponent.isThinking());
        assertThat(commentary.remark())
                .isEqualTo("The computer has chosen " + better + ", so you hold " + better.opponent() + ".");
        click("n14");
        runUntil(() -> !session.opponent.isThinking());
        assertThat(commentary.remark()).doesNotContain("chosen");
    }

    @Test
    void anAbortedGameIsNeverCalledADraw() {
        session.settings.set("streak", "3 -2");
        session.newGame(Setup.USUAL);
        assertThat(model.canAbort()).isTrue();
        session.end(Outcome.draw(Outcome.Reason.ABORTED));
        assertThat(session.settings.get("streak", text -> text)).contains("3 -2");
        open(sgf());
        assertThat(commentary.headline()).isEqualTo("Called off");
        assertThat(commentary.remark() + commentary.details()).doesNotContainIgnoringCase("draw");
        session.setLanguage(Messages.VIETNAMESE);
        assertThat(commentary.headline() + commentary.remark() + commentary.details())
                .doesNotContainIgnoringCase("hòa");
        model.undo();
        assertThat(sgf()).doesNotContain("½");
        open("caro 15x15 h8 i9");
        assertThat(model.canAbort()).isFalse();
    }
}
