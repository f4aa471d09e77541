package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PlayingTest extends SessionCase {
    @Test
    void theFirstStartIsCaroAgainstAGentleComputer() throws InterruptedException {
        session.stop();
        session = new Session(new Settings(folder.resolve("fresh")), events::add, failures::add);
        assertThat(session.model.game()).hasToString("caro 15x15");
        click("h8");
        runUntil(() -> session.model.game().ply() == 2);
        assertThat(session.model.computer()).contains(new Computer(Setup.GENTLE, Side.O));
    }

    @Test
    void clocksRunFromTheFirstMoveAndAnUndoGivesTimeBack() {
        session.newGame(twoPeople(RuleSet.CARO, OpeningRule.SWAP2, "60+1"));
        session.tick(Duration.ofSeconds(100));
        click("h8");
        session.tick(Duration.ofSeconds(5));
        click("i9 k6");
        model.act(new SeatAction.Take(Side.O));
        session.tick(Duration.ofSeconds(7));
        click("a1");
        assertThat(session.clocks.left(Side.X)).contains(Duration.ofSeconds(56));
        assertThat(session.clocks.left(Side.O)).contains(Duration.ofSeconds(54));
        session.tick(Duration.ofSeconds(20));
        click("b1");
        model.undo();
        assertThat(session.clocks.left(Side.X)).contains(Duration.ofSeconds(56));
        click("c1");
        model.goTo(1);
        session.tick(Duration.ofSeconds(100));
        model.goTo(Integer.MAX_VALUE);
        assertThat(model.game().isOver()).as("looking back stops the clocks").isFalse();
        session.tick(Duration.ofSeconds(55));
        assertThat(model.game().outcome()).contains(Outcome.win(Side.X, Outcome.Reason.TIME));
        model.undo();
        assertThat(session.clocks.left(Side.O)).contains(Duration.ofSeconds(54));
        open("caro 9x9 a1");
        assertThat(session.clocks.left(Side.O)).isEmpty();
    }

    @Test
    void afterAnUndoThePlayerCanResign() {
        click("h8 i9 j10");
        model.goTo(2);
        assertThat(model.isInPlay()).isFalse();
        model.goTo(3);
        model.undo();
        assertThat(model.isInPlay()).isTrue();
        model.end(Outcome.win(Side.O, Outcome.Reason.RESIGNATION));
        assertThat(model.game().isOver()).isTrue();
        assertThat(sgf()).contains("RE[W+R").endsWith(";B[hh];W[ii])");
    }

    @Test
    void playingOnFromAnotherGameKeepsItsNamesAndHidesItsResult() throws InterruptedException {
        open("(;RU[caro]PB[An]PW[Binh]RE[B+R];B[hh];W[aa];B[jj])");
        assertThat(commentary.details()).contains("Result");
        model.goTo(1);
        model.setComputer(new Computer(Setup.GENTLE, Side.O));
        runUntil(() -> model.game().ply() == 2);
        assertThat(commentary.details())
                .contains("An (X) – Binh (O)", "Variation")
                .doesNotContain("Result");
        assertThat(sgf()).contains("PW[Binh]", "RE[B+R");
    }

    @Test
    void threeLossesInARowSuggestAWeakerComputer() {
        for (int game = 0; game < 3; game++) {
            assertThat(session.streak.suggestion()).isEmpty();
            session.newGame(Setup.USUAL);
            for (int again = 0; again < 2; again++) {
                model.end(Outcome.win(Side.O, Outcome.Reason.RESIGNATION));
                assertThat(commentary.headline()).isEqualTo("The computer wins");
                model.undo();
            }
        }
        assertThat(session.streak.suggestion()).contains(new Skill(2));
        session.setSkill(new Skill(2));
        assertThat(session.streak.suggestion()).isEmpty();
        assertThat(Setup.in(session.settings).computer()).isEqualTo(new Computer(new Skill(2), Side.O));
    }

    @Test
    void aSearchThatFailsIsReportedOnce() throws InterruptedException {
        RuleSet unplayable = RuleSet.of("twelve", run -> run.length() == 12);
        session.open(Document.of(Game.start(unplayable, 15).play(7, 7)), null, false);
        model.setComputer(new Computer(Setup.GENTLE, Side.O));
        runUntil(() -> !session.opponent.isThinking());
        session.toggle(Settings.View.NUMBERS);
        assertThat(session.opponent.isThinking()).isFalse();
        session.analyst.askForHint();
        runUntil(session.analyst::canAsk);
        assertThat(failures).hasSize(2).allMatch(IllegalArgumentException.class::isInstance);
        failures.clear();
    }

    @Test
    void roundStonesAreBlackAndWhite() {
        session.toggle(Settings.View.STONES);
        assertThat(commentary.headline()).isEqualTo("Black to move");
        assertThat(session.text("computer.O")).isEqualTo("The computer plays White");
        session.setLanguage(Messages.VIETNAMESE);
        assertThat(session.text("computer.X")).isEqualTo("Máy cầm quân Đen");
        assertThat(session.text("delete.now")).isEqualTo("Xóa");
    }
}
