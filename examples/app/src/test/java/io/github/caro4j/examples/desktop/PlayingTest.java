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
import io.github.caro4j.examples.desktop.storage.Recovery;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.opening.OpeningRule;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PlayingTest extends SessionCase {
    @Test
    void theFirstStartIsCaroAgainstAGentleComputer() throws InterruptedException {
        session.stop();
        session = new Session(new Settings(folder.resolve("fresh")), () -> now, events::add, failures::add);
        assertThat(session.model.game()).hasToString("caro 15x15");
        click("h8");
        runUntil(() -> session.model.game().ply() == 2);
        assertThat(session.model.computer()).contains(new Computer(Setup.GENTLE, Side.O));
    }

    @Test
    void aHouseRuleIsPlayedRememberedSavedAndRecovered() throws IOException {
        Recovery recovery = new Recovery(session, folder, failures::add);
        RuleSet house = RuleSet.named("open-four:4-open-open:5up");
        session.newGame(twoPeople(house, OpeningRule.NONE, "none"));
        assertThat(Setup.in(new Settings(folder)).rules()).isEqualTo(house);
        click("h8 a1 i8 a3 j8 a5 k8");
        assertThat(commentary.headline()).isEqualTo("X wins");
        assertThat(commentary.details()).startsWith("open-four ·");
        Game won = model.game();
        Recovery next = crashAndRestore(recovery);
        assertThat(model.game()).isEqualTo(won);
        open(sgf());
        assertThat(model.game()).isEqualTo(won);
        next.discard();
    }

    @Test
    void afterAnUndoThePlayerCanResign() {
        click("h8 i9 j10");
        model.goTo(2);
        assertThat(model.isInPlay()).isFalse();
        model.goTo(3);
        model.undo();
        assertThat(model.isInPlay()).isTrue();
        session.end(Outcome.win(Side.O, Outcome.Reason.RESIGNATION));
        assertThat(model.game().isOver()).isTrue();
        assertThat(sgf()).contains("RE[W+R").endsWith(";B[hh];W[ii])");
    }

    @Test
    void playingOnFromAnotherGameKeepsItsNamesAndHidesItsResult() throws InterruptedException {
        open("(;RU[caro]PB[An]PW[Binh]RE[B+R];B[hh];W[aa];B[jj])");
        assertThat(commentary.details()).contains("X wins");
        model.goTo(1);
        model.setComputer(new Computer(Setup.GENTLE, Side.O));
        runUntil(() -> model.game().ply() == 2);
        assertThat(commentary.details())
                .contains("An (X) – Binh (O)", "Variation")
                .doesNotContain("wins");
        assertThat(sgf()).contains("PW[Binh]", "RE[B+R");
    }

    @Test
    void threeLossesInARowSuggestAWeakerComputer() {
        for (int game = 0; game < 3; game++) {
            assertThat(session.streak.suggestion()).isEmpty();
            session.newGame(Setup.USUAL);
            for (int again = 0; again < 2; again++) {
                session.end(Outcome.win(Side.O, Outcome.Reason.RESIGNATION));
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
