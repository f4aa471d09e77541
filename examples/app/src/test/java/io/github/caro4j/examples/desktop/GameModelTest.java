package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.examples.desktop.model.Clips;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Quiz;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.room.TimeControl;
import io.github.caro4j.study.Attempt;
import io.github.caro4j.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GameModelTest extends SessionCase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 9x9 x=b1,c1,d1,e1 o=a1,g1      | f1 | O to move | b1-f1 do not win, because both ends are blocked
            caro-edge 9x9 x=a1,a2,a3,a4 o=a6    | a5 | O to move | both ends are blocked
            standard 9x9 x=a6,b5,c4,e2,f1       | d3 | O to move | too long
            renju 9x9 x=a1,b1,c1,e1,f1          | d1 | X to move | more than five
            caro 9x9 a1                         | a1 | O to move | not empty
            caro 9x9 x=b1,c1,d1,e1              | f1 | X wins    | 5 in a row
            caro 3x3 walls=a1,a2,a3,b1,b2,b3,c1,c2 | c3 | Draw   | no move
            """)
    void theCommentaryExplainsAMove(String game, String move, String headline, String remark) {
        open(game);
        click(move);
        assertThat(commentary.headline()).isEqualTo(headline);
        assertThat(commentary.remark()).contains(remark);
    }

    @Test
    void aClickWhileReviewingStartsAVariation() {
        open("(;RU[caro]PB[An]RE[B+R]ZZ[kept];B[hh]C[first];W[ii]LB[aa:A];B[jj])");
        model.goTo(1);
        assertThat(model.isUnsaved()).isFalse();
        click("i9");
        assertThat(model.isUnsaved()).isFalse();
        model.goTo(1);
        click("g7 f6");
        assertThat(sgf()).contains("PB[An]", "RE[B+R", "ZZ[kept]", "C[first](;W[ii]LB[aa:A];B[jj])(;W[gg];B[ff])");
        model.goTo(0);
        model.goTo(2);
        assertThat(model.game()).hasToString("caro 15x15 h8 g7");
        model.goToVariation(-1);
        assertThat(model.game()).hasToString("caro 15x15 h8 i9");
    }

    @Test
    void aResultOutlivesItsPlaceOnTheMainLine() {
        open("(;RU[caro]RE[W+R];B[hh](;W[ii];B[jj])(;W[gg])(;W[ff]))");
        model.goTo(List.of(0, 2));
        model.promote();
        assertThat(sgf()).contains("(;W[ff])(;W[ii];B[jj]C[0–1])(;W[gg])").doesNotContain("RE[");
        model.delete();
        assertThat(sgf()).contains(";B[hh](;W[ii]").doesNotContain("ff");
        assertThat(model.game().ply()).isEqualTo(1);
    }

    @Test
    void afterAnUndoTheNewMoveIsTheGameAndTheOldOneAVariation() {
        click("h8 i9 j10");
        model.undo();
        click("a1");
        assertThat(sgf()).contains(";W[ii](;B[aa])(;B[jj])");
    }

    @Test
    void undoLeavesAnOpenedGameItsMainLineAndATraceOfItsResult() {
        open("(;RU[caro]RE[B+R];B[hh];W[ii];B[jj])");
        model.goTo(1);
        click("a1 b1");
        model.undo();
        click("c1");
        assertThat(sgf()).contains("RE[B+R", "(;W[ii];B[jj])(;W[aa]");
        model.goTo(List.of(0, 0, 0));
        model.undo();
        assertThat(sgf()).contains("B[jj]C[1–0]").doesNotContain("RE[");
    }

    @Test
    void anOpeningThatTheMainLineLeavesStaysAsAComment() {
        open("standard 15x15 opening=swap h8 i9 k6 take=x a1");
        model.goTo(1);
        click("b2");
        model.promote();
        assertThat(model.document().record().tree().comment()).contains("opening=swap h8 i9 k6 take=");
    }

    @Test
    void anIllegalMoveStopsTheGameThereAndSaysWhy() {
        open("(;XN[top]RU[renju];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag];B[jh];W[ai])");
        assertThat(model.game().ply()).isEqualTo(8);
        assertThat(commentary.remark()).contains("may not play j8", "open three");
        click("a15");
        assertThat(sgf()).contains("(;B[jh];W[ai])(;B[ao])");
    }

    @Test
    void resigningEndsTheGameAndCanBeUndone() {
        session.setLanguage(Messages.VIETNAMESE);
        click("h8 i9");
        model.tag(Map.of(GameRecord.PLAYER_X, "An"));
        model.annotate(node -> node.withComment("hay"));
        session.end(Outcome.win(Side.O, Outcome.Reason.RESIGNATION));
        assertThat(commentary.headline()).isEqualTo("O thắng");
        assertThat(commentary.remark()).contains("X", "xin thua");
        assertThat(sgf()).contains("RE[W+R", "PB[An]", "C[hay]");
        model.undo();
        assertThat(model.game()).hasToString("caro 15x15 h8 i9");
        assertThat(sgf()).contains("PB[An]", "C[hay]").doesNotContain("RE[");
        model.tag(Map.of(GameRecord.PLAYER_X, ""));
        assertThat(sgf()).contains("C[hay]").doesNotContain("PB[");
    }

    @Test
    void againstTheComputerUndoTakesBackThePair() throws InterruptedException {
        model.setComputer(new Computer(Skill.parse("easy"), Side.X));
        click("a1");
        runUntil(() -> !session.opponent.isThinking());
        assertThat(model.game()).hasToString("caro 15x15 h8");
        assertThat(model.canUndo()).isFalse();

        click("a1");
        runUntil(() -> !session.opponent.isThinking());
        model.undo();
        assertThat(model.game().ply()).isEqualTo(1);
        model.goTo(2);
        assertThat(session.opponent.isThinking()).isFalse();
        assertThat(commentary.remark()).contains("has answered");

        model.setComputer(new Computer(Skill.parse("easy"), Side.X));
        runUntil(() -> model.game().ply() == 3);
        open(sgf());
        assertThat(model.computer()).contains(new Computer(Skill.parse("easy"), Side.X));
    }

    @Test
    void theComputersFirstStonesOfAnOpeningCannotBeUndone() throws InterruptedException {
        session.newGame(new Setup(
                RuleSet.STANDARD,
                OpeningRule.SWAP2,
                15,
                15,
                0,
                new Computer(Setup.GENTLE, Side.X),
                TimeControl.none()));
        runUntil(() -> !session.opponent.isThinking());
        assertThat(model.game().ply()).isEqualTo(3);
        assertThat(model.canUndo()).isFalse();
        session.click(model.board().legalMoves().get(0));
        assertThat(model.canUndo()).isTrue();
    }

    @Test
    void aStaleAnswerIsNeverPlayed() throws InterruptedException {
        model.setComputer(new Computer(Skill.parse("easy"), Side.O));
        click("h8");
        Runnable stale = events.take();
        model.undo();
        click("h8");
        stale.run();
        assertThat(model.game().ply()).isEqualTo(1);

        open("caro 9x9");
        events.take().run();
        assertThat(model.game()).hasToString("caro 9x9");
    }

    @ParameterizedTest
    @EnumSource(value = OpeningRule.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void anOpeningAgainstTheComputerKeepsItsSeatsAndSurvivesSaving(OpeningRule rule) throws InterruptedException {
        Random random = new Random(1);
        session.open(
                new Setup(RuleSet.RENJU, rule, 15, 15, 0, new Computer(Skill.parse("easy"), Side.O), TimeControl.none())
                        .newGame(random),
                null,
                false);
        model.tag(Map.of(GameRecord.PLAYER_X, "An"));
        while (model.opening().isPresent()) {
            assertThat(commentary.headline()).isEqualTo("Opening: your turn");
            assertThat(commentary.remark()).isNotEmpty().doesNotContain("{");
            List<SeatAction> actions = model.opening().get().legalActions();
            session.act(actions.get(random.nextInt(Math.min(8, actions.size()))));
            open(sgf());
            runUntil(() -> !session.opponent.isThinking());
        }
        Side person = model.computer().orElseThrow().side().opponent();
        assertThat(model.document().seated().orElseThrow().seatOf(person)).hasToString("FIRST");
        assertThat(model.document().tag(person == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O))
                .contains("An");
        assertThat(model.game().board().sideToMove()).isEqualTo(person);
    }

    @Test
    void twoPeoplePlaySwap2AndTakeItBack() {
        session.newGame(twoPeople(RuleSet.STANDARD, OpeningRule.SWAP2, "none"));
        click("h8 i9 k6");
        assertThat(commentary.headline()).isEqualTo("Opening: the second player");
        assertThat(commentary.remark())
                .isEqualTo(Phrases.in(Locale.ENGLISH).prompt(model.opening().orElseThrow()));
        click("a1 a2 a3");
        assertThat(commentary.remark()).startsWith("That is not a move that you can make now. Choose your side");
        model.undo();
        assertThat(commentary.remark()).startsWith("Place the second of two stones");
        click("b2");
        session.act(new SeatAction.Take(Side.O));
        assertThat(commentary.headline()).isEqualTo("O to move");
        assertThat(model.document().seated().orElseThrow().toString()).contains("h8 i9 k6 a1 b2 take=");
    }

    @Test
    void adviceLastsUntilThePositionChanges() throws InterruptedException {
        click("a1 a2 b1 b2 c1 c2 d1 d2");
        session.analyst.askForHint();
        runUntil(session.analyst::canAsk);
        assertThat(session.analyst.hint().map(Explanation::cell)).contains(Cell.parse("e1"));
        session.analyst.findWin();
        runUntil(session.analyst::canAsk);
        assertThat(commentary.remark()).startsWith("X wins by force in 1");
        session.analyst.toggleLive();
        runUntil(() -> !session.analyst.ranking().isEmpty());
        assertThat(commentary.score(session.analyst.ranking().get(0).score())).isEqualTo("X in 1");
        assertThat(session.analyst.ranking().get(0).line()).isEqualTo(Cell.parseAll("e1"));
        model.goTo(0);
        assertThat(session.analyst.hint()).isEmpty();
        assertThat(session.analyst.solution()).isEmpty();
        assertThat(session.analyst.ranking()).isEmpty();
    }

    @Test
    void theEditorMakesANewDocument() {
        click("h8");
        session.editor.show(model.game().board());
        click("h8 a1");
        session.editor.choose(Mark.WALL);
        click("b2");
        session.editor.giveTurnTo(Side.X);
        assertThat(model.game()).hasToString("caro 15x15 h8");
        session.open(Document.of(session.game()), null, true);
        assertThat(model.game().board().cells(Mark.X)).containsExactly(Cell.parse("a1"));
        assertThat(model.game().board().cells(Mark.WALL)).containsExactly(Cell.parse("b2"));
        assertThat(model.isUnsaved()).isTrue();
    }

    @Test
    void whatIsCopiedCanBePasted() {
        click("h8 i9 j10");
        Clips clips = new Clips(session);
        for (String text :
                List.of(model.game().toString(), clips.link(), model.board().toString())) {
            assertThat(GameRecord.parse(text).get(0).replay(RuleSet.CARO).board())
                    .isEqualTo(model.game().board());
        }
        assertThat(clips.fitsALink()).isTrue();
        open("caro 9x9 e5");
        assertThat(clips.fitsALink()).isFalse();
    }

    @Test
    void bothLanguagesHaveEveryMessage() throws IOException {
        List<Set<String>> keys = new ArrayList<>();
        for (String file : List.of("messages.properties", "messages_vi.properties")) {
            Properties properties = new Properties();
            try (InputStream in = Desktop.class.getResourceAsStream(file)) {
                properties.load(in);
            }
            keys.add(properties.stringPropertyNames().stream()
                    .filter(key -> !key.startsWith("cause."))
                    .collect(Collectors.toSet()));
        }
        assertThat(keys.get(1)).isEqualTo(keys.get(0));
        Arrays.stream(Quiz.State.values())
                .forEach(state -> assertThat(keys.get(0)).contains("quiz." + state));
        Arrays.stream(Attempt.Verdict.values())
                .forEach(verdict -> assertThat(keys.get(0)).contains("quiz." + verdict));
        Arrays.stream(Level.values()).forEach(level -> assertThat(keys.get(0)).contains("level." + level));
        Arrays.stream(OpeningRule.values())
                .forEach(rule -> assertThat(keys.get(0)).contains("opening." + rule + ".help"));
        RuleSet.presets().forEach(rules -> assertThat(keys.get(0)).contains("rules." + rules));
    }
}
