package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.storage.GameFiles;
import io.github.caro4j.examples.desktop.storage.Recovery;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.room.TimeControl;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClocksTest extends SessionCase {
    private void assertSecondsLeft(int ofX, int ofO) {
        assertThat(session.clocks.left(Side.X)).contains(Duration.ofSeconds(ofX));
        assertThat(session.clocks.left(Side.O)).contains(Duration.ofSeconds(ofO));
    }

    /** X has used 5 s, and O has used 7 s and is to move. Each turn adds 1 s. */
    private void playThreeMoves(int size) {
        session.newGame(new Setup(RuleSet.RENJU, OpeningRule.NONE, size, size, 0, null, TimeControl.parse("60+1")));
        click("h8");
        waitFor(7);
        click("i9");
        waitFor(5);
        click("j10");
        assertSecondsLeft(57, 54);
    }

    @Test
    void clocksRunFromTheFirstMoveAndAnUndoGivesTimeBack() {
        session.newGame(twoPeople(RuleSet.CARO, OpeningRule.SWAP2, "60+1"));
        waitFor(100);
        click("h8");
        waitFor(5);
        click("i9 k6");
        session.act(new SeatAction.Take(Side.O));
        waitFor(7);
        click("a1");
        assertSecondsLeft(56, 54);
        waitFor(20);
        click("b1");
        model.undo();
        assertSecondsLeft(56, 54);
        click("c1");
        assertSecondsLeft(57, 54);
        waitFor(55);
        assertThat(model.game().outcome()).contains(Outcome.win(Side.X, Outcome.Reason.TIME));
        assertSecondsLeft(57, 0);
        model.undo();
        waitFor(1);
        assertThat(model.game().isOver()).isFalse();
        assertSecondsLeft(57, 54);
        open("caro 9x9 a1");
        assertThat(session.clocks.left(Side.O)).isEmpty();
    }

    @Test
    void lookingBackADialogAndTheEditorPauseTheClocks() {
        playThreeMoves(15);
        waitFor(4);
        model.goTo(1);
        assertSecondsLeft(61, 60);
        waitFor(100);
        model.goTo(3);
        assertSecondsLeft(57, 50);
        session.clocks.tick(true);
        now = now.plusSeconds(100);
        waitFor(0);
        session.editor.show(model.board());
        waitFor(100);
        session.editor.close();
        waitFor(1);
        assertSecondsLeft(57, 49);
        session.act(new SeatAction.Pass());
        assertSecondsLeft(57, 50);
    }

    @Test
    void aPlayersTimeFollowsThePlayerToTheOtherSide() {
        session.newGame(twoPeople(RuleSet.RENJU, OpeningRule.RIF, "60+0"));
        click("h8");
        waitFor(5);
        click("h9 i10");
        waitFor(2);
        session.act(new SeatAction.Take(Side.X));
        assertSecondsLeft(58, 55);
        model.undo();
        assertSecondsLeft(55, 58);
    }

    @Test
    void aSavedGameOpensWithItsClocksWhichWaitForTheNextMove() throws IOException {
        playThreeMoves(15);
        waitFor(4);
        GameFiles.save(session, folder.resolve("game.sgf"));
        waitFor(1);
        assertThat(model.isUnsaved()).isFalse();
        start();
        open(Files.readString(folder.resolve("game.sgf")));
        waitFor(100);
        assertSecondsLeft(57, 50);
        click("a1");
        waitFor(2);
        assertSecondsLeft(55, 51);
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60})
    void clocksAreBackAfterACrash(int size) throws IOException {
        Recovery recovery = new Recovery(session, folder, failures::add);
        playThreeMoves(size);
        Recovery next = crashAndRestore(recovery);
        assertSecondsLeft(57, 54);
        click("a1");
        assertSecondsLeft(57, 55);
        next.discard();
    }

    @Test
    void aVariationOfAFinishedGameIsNotTimed() {
        open("(;RU[caro]TM[60]RE[B+R];B[hh]BL[50];W[ii]WL[40];B[jj]BL[3])");
        assertSecondsLeft(3, 40);
        model.goTo(1);
        click("a1");
        waitFor(100);
        assertThat(model.game().isOver()).isFalse();
        assertThat(sgf()).contains("RE[B+R", "(;W[aa])");
    }

    @Test
    void aFinishedGameWithoutTimesShowsNoClocks() {
        open("(;RU[caro]TM[600]RE[B+R];B[hh];W[ii])");
        assertThat(session.clocks.left(Side.X)).isEmpty();
        open("(;RU[caro]TM[600];B[hh];W[ii])");
        assertSecondsLeft(600, 600);
    }

    @Test
    void timeMayPassBetweenAnyTwoReadingsOfTheClock() {
        session = new Session(session.settings, () -> now = now.plusMillis(5), events::add, failures::add);
        session.newGame(twoPeople(RuleSet.CARO, OpeningRule.NONE, "60+0"));
        click("h8 i9 j10");
        assertThat(session.model.game()).hasToString("caro 15x15 h8 i9 j10");
    }

    @Test
    void aMoveThatComesTooLateLosesOnTime() {
        playThreeMoves(15);
        now = now.plusSeconds(55);
        click("a1");
        assertThat(model.game().outcome()).contains(Outcome.win(Side.X, Outcome.Reason.TIME));
        assertThat(model.game().ply()).isEqualTo(3);
    }

    @Test
    void anAbsurdTimeInAFileDoesNotStopPlay() {
        open("(;RU[caro]TM[60];B[hh]BL[999999999]WL[0])");
        click("a1 a2");
        assertThat(model.game().ply()).isEqualTo(3);
    }

    @Test
    void renumberingTheRowsKeepsTheClockRunning() {
        playThreeMoves(15);
        waitFor(20);
        model.renumber();
        waitFor(5);
        assertSecondsLeft(57, 29);
        click("a1");
        assertSecondsLeft(57, 30);
    }

    @Test
    void aLossOnTimeThatIsUndoneAfterRenumberingLeavesNoComment() {
        playThreeMoves(15);
        waitFor(60);
        model.renumber();
        model.undo();
        assertThat(model.game().isOver()).isFalse();
        assertThat(model.node().comment()).isEmpty();
    }
}
