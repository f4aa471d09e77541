package io.github.caro4j.examples.desktop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.Computer;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.Messages;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.storage.GameFiles;
import io.github.caro4j.examples.desktop.storage.Recovery;
import io.github.caro4j.examples.desktop.storage.TreeText;
import io.github.caro4j.examples.desktop.text.Causes;
import io.github.caro4j.examples.skill.Skill;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.Problem;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.room.TimeControl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest extends SessionCase {
    @ParameterizedTest
    @EnumSource(Format.class)
    void savingKeepsEveryMoveAndEndsTheRiskOfLoss(Format format) throws IOException {
        Path file = folder.resolve("game." + GameFiles.extensionOf(format));
        assertThat(model.isUnsaved()).isFalse();
        click("a1 a2 b1 b2 c1 c2 d1 d2 e1");
        Game finished = model.game();
        assertThat(model.isUnsaved()).isTrue();
        model.goTo(0);

        GameFiles.save(session, file);
        model.goTo(1);
        assertThat(model.isUnsaved()).isFalse();
        assertThat(GameFiles.read(file, null).saveTarget())
                .isEqualTo(model.file())
                .contains(file);
        open(Files.readString(file));
        assertThat(model.game()).isEqualTo(finished);
    }

    @Test
    void undoneMovesAndChosenRulesAreKept() {
        open(Game.parse("renju 15x15 h8 i9 j10").undo().toString());
        assertThat(sgf()).contains(";W[ii];B[jj]");
        assertThat(model.game()).hasToString("renju 15x15 h8 i9");
        open("(;RE[W+R]PB[An];B[hh]C[why])");
        assertThat(sgf()).contains("RU[caro]", "RE[W+R", "PB[An]", "C[why]");
    }

    @Test
    void aPlainSaveNeverGoesOverWhatWasNotOpened() throws IOException {
        for (Map.Entry<String, String> file : Map.of(
                        "two.sgf", "(;B[aa])(;B[bb])", "damaged.sgf", "(;B[aa])(;B[", "list.pgn", "caro 9x9 a1")
                .entrySet()) {
            assertThat(GameFiles.read(Files.writeString(folder.resolve(file.getKey()), file.getValue()), null)
                            .saveTarget())
                    .isEmpty();
        }
    }

    @Test
    void aMoveOffTheBoardIsSavedAsAComment() throws IOException {
        open("caro 9x9 a1 z26 b2");
        model.annotate(node -> node.withComment("mine"));
        GameFiles.save(session, folder.resolve("game.sgf"));
        assertThat(GameRecord.read(folder.resolve("game.sgf"))
                        .get(0)
                        .tree()
                        .children()
                        .get(0)
                        .comment())
                .containsSubsequence("mine", "z26", "b2");
    }

    @Test
    void aFailedSaveChangesNothing() throws IOException {
        session.open(
                new Setup(RuleSet.CARO, OpeningRule.NONE, 9, 7, 12, null, TimeControl.none()).newGame(new Random(1)),
                null,
                true);
        Path file = Files.writeString(folder.resolve("kept.psq"), "kept");
        assertThatThrownBy(() -> GameFiles.save(session, file)).hasMessageContaining("walls");
        assertThat(model.isUnsaved()).isTrue();
        assertThat(file).hasContent("kept");
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 128})
    void unsavedWorkIsBackAfterACrash(int size) throws IOException {

        Recovery recovery = new Recovery(session, folder, failures::add);
        open("caro " + size + "x" + size + " x=c3 h8 i9");
        model.tag(Map.of(GameRecord.PLAYER_X, "Ánh", Computer.TAG, "O HARD"));
        model.goTo(1);
        click("a1");
        model.annotate(node -> node.withComment("up\n100% + X").withLabel(Cell.parse("b2"), "O 1"));
        session.stop();
        Document before = model.document();
        List<Integer> path = model.node().path();
        recovery.flush();
        assertThat(recovery.restore()).as("a running window's own copy").isFalse();
        Recovery next = crashAndRestore(recovery);
        assertThat(model.document()).isEqualTo(before);
        assertThat(TreeText.of(model.document().record().tree()))
                .isEqualTo(TreeText.of(before.record().tree()));
        assertThat(model.node().path()).isEqualTo(path);
        assertThat(model.node().comment()).isEqualTo("up\n100% + X");
        assertThat(model.isUnsaved()).isTrue();
        next.flush();
        assertThat(copies()).hasSize(1);
        next.discard();
        assertThat(copies()).isEmpty();
    }

    @Test
    void aPositionThatIsBeingSetUpIsBackAfterACrash() throws IOException {
        Recovery recovery = new Recovery(session, folder, failures::add);
        session.editor.show(model.game().board());
        click("a1 b2");
        session.editor.choose(Mark.WALL);
        click("c3");
        session.editor.giveTurnTo(Side.O);
        Board setUp = session.board();
        Recovery next = crashAndRestore(recovery);
        assertThat(session.editor.board()).contains(setUp);
        assertThat(model.isUnsaved()).isFalse();
        session.editor.close();
        next.flush();
        assertThat(copies()).isEmpty();
    }

    @Test
    void movesThatWereUndoneStayUndoneAfterACrash() throws IOException {
        Recovery recovery = new Recovery(session, folder, failures::add);
        click("h8 i9 j10 k11");
        model.undo();
        model.undo();
        Recovery next = crashAndRestore(recovery);
        assertThat(model.game()).hasToString("caro 15x15 h8 i9");
        click("a1");
        assertThat(model.isOnMainLine()).isTrue();
        next.discard();
    }

    @Test
    void movesThatWereUndoneStayUndoneInASavedGame() throws IOException {
        Path file = folder.resolve("game.sgf");
        click("h8 i9 j10 k11");
        model.annotate(node -> node.withComment("too slow"));
        model.undo();
        model.undo();
        model.renumber();
        GameFiles.save(session, file);

        open(Files.readString(file));
        assertThat(model.game()).hasToString("caro 15x15 h8 i7");
        assertThat(model.isUnsaved()).isFalse();
        click("a1");
        assertThat(model.isOnMainLine()).isTrue();
        GameFiles.save(session, file);
        assertThat(Files.readString(file)).contains("too slow").doesNotContain("UndoneAfter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.sgf", "game.psq", "game.txt"})
    void otherProgramsDoNotSeeUndoneMovesAsPlayed(String name) throws IOException {
        click("h8 i9 j10 k11");
        model.undo();
        model.undo();
        GameFiles.save(session, folder.resolve(name));
        assertThat(GameRecord.read(folder.resolve(name)).get(0).moves()).hasSize(2);
    }

    @Test
    void forwardBringsBackTheUndoneMovesOfASavedGame() {
        open("(;RU[caro]RE[B+R];B[hh];W[ii];B[jj]C[too slow])");
        model.undo();
        model.undo();
        String saved = model.storable().format(Format.SGF);
        assertThat(GameRecord.parse(saved).get(0).result()).isEmpty();

        open(saved);
        assertThat(model.storable().format(Format.SGF)).isEqualTo(saved);
        model.goTo(3);
        assertThat(model.game()).hasToString("caro 15x15 h8 i9 j10");
        assertThat(model.isOnMainLine()).isTrue();
        assertThat(model.node().comment()).isEqualTo("too slow\n1–0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "-1", "soon", "99999999999"})
    void aTagOfUndoneMovesThatDoesNotFitIsIgnored(String value) {
        open("(;RU[caro]XT[UndoneAfter][" + value + "];B[hh];W[ii])");
        assertThat(model.game()).hasToString("caro 15x15 h8 i9");
    }

    @Test
    void gamesThatPlayAgainReplacesAreKept() throws IOException {
        Path played = session.settings.playedGames();
        click("h8");
        assertThat(GameFiles.keepPlayed(model, played)).isTrue();
        click("i9");
        assertThat(GameFiles.keepPlayed(model, played)).isTrue();
        assertThat(GameRecord.read(played)).map(record -> record.moves().size()).containsExactly(1, 2);
        open("caro 60x60 a1");
        assertThat(GameFiles.keepPlayed(model, played)).as("too large for SGF").isFalse();
    }

    /** Each file was written by the code of its release. */
    private void install(String released, String name) throws IOException {
        try (InputStream in = StorageTest.class.getResourceAsStream("released/" + released + ".properties")) {
            Files.copy(in, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1.1.0-small-board, renju 15x15, false",
        "1.1.0-large-board, caro 60x60, false",
        "2.0.0-small-board, renju 15x15, true",
        "2.0.0-large-board, caro 60x60, false"
    })
    void recoveryCopiesOfEarlierReleasesOpen(String released, String board, boolean fromBottom) throws IOException {
        install(released, "unsaved-1-1");
        Recovery recovery = new Recovery(session, folder, failures::add);
        assertThat(recovery.restore()).isTrue();
        assertThat(model.game()).hasToString(board + " h8 a1");
        assertThat(model.record().moves()).map(Move::cell).isEqualTo(Cell.parseAll("h8 i9"));
        assertThat(model.record().tags()).containsEntry(GameRecord.PLAYER_X, "Ánh");
        assertThat(model.node().comment()).isEqualTo("hay\n100%");
        assertThat(model.node().labels()).isEqualTo(Map.of(Cell.parse("b2"), "A"));
        assertThat(session.rowsFromBottom()).isEqualTo(fromBottom);
        assertThat(session.editor.isOpen()).isEqualTo(released.equals("2.0.0-small-board"));
        assertThat(model.isUnsaved()).isTrue();
        recovery.discard();
        assertThat(copies()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1.1.0, hard, none", "2.0.0, 7, 300+5"})
    void settingsOfEarlierReleasesOpen(String release, String skill, String clock) throws IOException {
        install(release + "-settings", "settings.properties");
        session = new Session(new Settings(folder), () -> now, events::add, failures::add);
        Computer computer = new Computer(Skill.parse(skill), Side.O);
        assertThat(Setup.in(session.settings))
                .isEqualTo(new Setup(RuleSet.RENJU, OpeningRule.SWAP2, 19, 19, 0, computer, TimeControl.parse(clock)));
        assertThat(session.messages()).isEqualTo(new Messages(Messages.VIETNAMESE, true));
    }

    @Test
    void settingsAreRememberedAndDamagedOnesIgnored() throws IOException {
        Setup setup = new Setup(
                RuleSet.OMOK,
                OpeningRule.SWAP2,
                19,
                19,
                0,
                new Computer(new Skill(7), Side.X),
                TimeControl.parse("300+5"));
        setup.keepIn(session.settings);
        session.toggle(Settings.View.STONES);
        assertThat(Setup.in(new Settings(folder))).isEqualTo(setup);
        assertThat(new Settings(folder).shows(Settings.View.STONES)).isTrue();
        Files.writeString(folder.resolve("settings.properties"), "setup=caro,NONE,999,1");
        assertThat(Setup.in(new Settings(folder))).isEqualTo(Setup.USUAL);
    }

    @Test
    void theLibrarysCausesAreToldInVietnamese() {
        Causes causes = new Causes(new Messages(Messages.VIETNAMESE, false));
        GameRecord rich = GameRecord.parse("(;SZ[15]RE[maybe];B[hh]C[x](;W[aa]LB[bb:A])(;W[cc]))")
                .get(0);
        assertThat(rich.problems(Format.TEXT))
                .map(causes::of)
                .containsExactly("Các biến (1)", "Lời bình (1)", "Nhãn (1)");
        assertThat(rich.problems()).map(causes::of).containsExactly("Kết quả không rõ ràng. (maybe)");
        assertThat(causes.of(catchThrowable(() -> GameRecord.parse("(;B[hh]\n;W[ii]"))))
                .startsWith("Dòng ")
                .contains("bị cắt");
        assertThat(causes.of(catchThrowable(() -> GameFiles.read(folder.resolve("missing"), null))))
                .startsWith("Không có tệp");
        assertThat(Problem.Kind.values()).allMatch(kind -> causes.messages().has("cause." + kind));
    }

    @Test
    void aFileInAnotherCharsetIsPreviewed() throws IOException {
        Path file = Files.write(folder.resolve("old.sgf"), "(;PB[Müller]PW[An];B[hh]C[schön])".getBytes(ISO_8859_1));
        assertThatThrownBy(() -> GameFiles.read(file, null)).hasMessageContaining("charset");
        assertThat(GameFiles.previews(file))
                .containsEntry(Charset.forName("windows-1252"), "Müller · schön")
                .doesNotContainKey(UTF_8);
    }

    @Test
    void cellsHaveTheirSourcesNamesAndAreSavedAsItsPoints() {
        open("(;SZ[15]RU[renju];B[hg]C[h9])");
        assertThat(model.game()).hasToString("renju 15x15 h9");
        assertThat(session.rowsFromBottom()).isTrue();
        click("a1");
        assertThat(sgf()).contains("B[hg]", "W[ao]");
        model.renumber();
        assertThat(model.game()).hasToString("renju 15x15 h7 a15");
        assertThat(sgf()).contains("B[hg]", "W[ao]");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsLinksAndTheRecoveryCopyIsPrivate() throws IOException {
        Recovery recovery = new Recovery(session, folder, failure -> {});
        click("h8");
        recovery.flush();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copies().get(0))))
                .isEqualTo("rw-------");
        Path real = folder.resolve("real.txt");
        GameFiles.save(session, Files.createSymbolicLink(folder.resolve("soft.txt"), real));
        assertThat(real).hasContent("caro 15x15 h8");
        click("i9");
        GameFiles.save(session, Files.createLink(folder.resolve("hard.txt"), real));
        assertThat(real).hasContent("caro 15x15 h8 i9");
        recovery.discard();
    }

    @Test
    void aSetUpInWhichBothSidesHaveWonIsReported() {
        open("(;RU[freestyle]AB[aa][ba][ca][da][ea]AW[ac][bc][cc][dc][ec])");
        assertThat(commentary.refusal()).contains(session.text("refusal.record"));
    }
}
