package io.github.caro4j.examples.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Level;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GameModelTest {
    /** Stands for the event thread: what the computer has to say waits here until the test runs it. */
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    private final GameModel model = new GameModel(Game.start(RuleSet.CARO, 15), events::add);

    private void play(String cells) {
        Cell.parseAll(cells).forEach(model::play);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 9x9 x=b1,c1,d1,e1 o=a1,g1      | f1 | O to move | blocked at both ends
            caro-edge 9x9 x=a1,a2,a3,a4 o=a6    | a5 | O to move | blocked at both ends
            standard 9x9 x=a6,b5,c4,e2,f1       | d3 | O to move | longer than five
            renju 9x9 x=a1,b1,c1,e1,f1          | d1 | X to move | six or more
            caro 9x9 a1                         | a1 | O to move | taken
            caro 9x9 x=b1,c1,d1,e1              | f1 | X wins!   | complete
            caro 3x3 walls=a1,a2,a3,b1,b2,b3,c1,c2 | c3 | Draw   | No move
            """)
    void theCommentaryExplainsAMove(String game, String move, String headline, String remark) {
        model.start(Game.parse(game), null);
        play(move);
        Commentary commentary = new Commentary(model, new Messages(Locale.FRENCH));
        assertThat(commentary.headline()).isEqualTo(headline);
        assertThat(commentary.remark()).contains(remark);
    }

    @Test
    void againstTheComputerUndoTakesBackThePair() throws InterruptedException {
        model.start(model.game(), new Computer(Level.EASY, Side.X));
        play("a1");
        events.take().run();
        assertThat(model.game()).hasToString("caro 15x15 h8");
        assertThat(model.canUndo()).isFalse();

        play("a1");
        events.take().run();
        model.undo();
        assertThat(model.game().ply()).isEqualTo(1);
        model.redo();
        assertThat(model.game().ply()).isEqualTo(3);
        model.goTo(2);
        assertThat(model.isThinking()).isFalse();
        assertThat(new Commentary(model, new Messages(Locale.ENGLISH)).remark()).contains("Redo");
    }

    @Test
    void aStaleAnswerIsNeverPlayed() throws InterruptedException {
        model.start(model.game(), new Computer(Level.EASY, Side.O));
        play("h8");
        Runnable stale = events.take();
        model.undo();
        play("h8");
        stale.run();
        assertThat(model.game().ply()).isEqualTo(1);

        model.start(Game.start(RuleSet.CARO, 9), null);
        events.take().run();
        assertThat(model.game()).hasToString("caro 9x9");
    }

    @Test
    void aHintLastsUntilTheGameChanges() throws InterruptedException {
        play("a1 a2 b1 b2 c1 c2 d1 d2");
        model.askForHint();
        events.take().run();
        assertThat(model.hint()).contains(Cell.parse("e1"));
        model.undo();
        assertThat(model.hint()).isEmpty();
    }

    @Test
    void bothLanguagesHaveEveryMessage() throws IOException {
        List<Set<String>> keys = new ArrayList<>();
        for (String file : List.of("messages.properties", "messages_vi.properties")) {
            Properties properties = new Properties();
            try (InputStream in = Messages.class.getResourceAsStream(file)) {
                properties.load(in);
            }
            keys.add(properties.stringPropertyNames().stream()
                    .filter(key -> !key.startsWith("swing."))
                    .collect(Collectors.toSet()));
        }
        assertThat(keys.get(1)).isEqualTo(keys.get(0));
        Arrays.stream(Refusal.values())
                .forEach(refusal -> assertThat(keys.get(0)).contains("refusal." + refusal));
        Arrays.stream(Outcome.Reason.values())
                .forEach(reason -> assertThat(keys.get(0)).contains("reason." + reason));
        Arrays.stream(Level.values()).forEach(level -> assertThat(keys.get(0)).contains("level." + level));
        RuleSet.presets().forEach(rules -> assertThat(keys.get(0)).contains("rules." + rules + ".help"));
        assertThat(new Commentary(model, new Messages(Locale.forLanguageTag("vi-VN"))).headline())
                .isEqualTo("Lượt của X");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void savingKeepsEveryMoveAndEndsTheRiskOfLoss(Format format, @TempDir Path folder) throws IOException {
        assertThat(model.hasUnsavedPlay()).isFalse();
        play("h8 i9 j10");
        model.goTo(0);
        assertThat(model.hasUnsavedPlay()).isTrue();
        List<Ply> line = model.line();

        model.save(folder.resolve("game"), format);
        model.redo();
        assertThat(model.hasUnsavedPlay()).isFalse();

        GameRecord record = GameRecord.read(folder.resolve("game")).get(0);
        model.start(Game.start(RuleSet.RENJU, 9), null);
        model.open(record, record.rules().orElseThrow());
        assertThat(model.line()).isEqualTo(line);
        assertThat(model.game().board().rules()).isEqualTo(RuleSet.CARO);
    }

    @Test
    void aFailedOpenOrSaveChangesNothing(@TempDir Path folder) throws IOException {
        model.start(new Setup(RuleSet.CARO, 9, 7, 12, null).newGame(new Random(1)), null);
        assertThat(Setup.of(model)).isEqualTo(new Setup(RuleSet.CARO, 9, 7, 12, null));
        model.play(model.game().board().legalMoves().get(0));
        Game before = model.game();
        Path file = Files.writeString(folder.resolve("kept.psq"), "kept");

        assertThatThrownBy(() -> model.open(GameRecord.parse("h8 h8").get(0), RuleSet.CARO))
                .hasMessageContaining("move 2");
        assertThatThrownBy(() -> model.save(file, Format.PSQ)).hasMessageContaining("walls");
        assertThat(model.game()).isEqualTo(before);
        assertThat(model.hasUnsavedPlay()).isTrue();
        assertThat(file).hasContent("kept");
    }
}
