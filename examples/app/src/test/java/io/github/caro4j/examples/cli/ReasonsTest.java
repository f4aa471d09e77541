package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.picture.Picture;
import io.github.caro4j.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reasons that the commands give, in both languages. */
class ReasonsTest {
    private static final String OPEN_THREE = "freestyle 15x15 h8 a1 i8 o1 j8 a15";
    private static final String ENGLISH_WORDS =
            "(?i)\\b(the|is|of|to|wins?|moves?|depth|nodes|record|warning|file|accuracy)\\b";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"solve, en", "solve, vi", "analyse, en", "analyse, vi"})
    void theBestMoveComesWithItsReason(String command, String language) {
        Board board = Game.parse(OPEN_THREE).board();
        Phrases phrases = Phrases.in(Locale.forLanguageTag(language));
        assertThat(Invocation.of(OPEN_THREE, command, "--lang", language, "-").out())
                .containsAnyOf(Stream.of("g8", "k8")
                        .map(cell -> "1. X " + cell + "   " + phrases.of(Explanation.of(board, Cell.parse(cell))))
                        .toArray(String[]::new));
    }

    @Test
    void aReviewNamesTheThreatThatAMoveIgnores() {
        assertThat(Invocation.of(OPEN_THREE + " k8 o15 l8", "review", "--nodes", 2000, "-")
                        .out())
                .containsPattern("6\\. O a15 .*mistake.*Does not block the open three h8-j8")
                .contains("X wins with 5 in a row");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve               | caro 15x15 h8 a1 i8 o1 j8 a15
            solve               | caro 15x15 h8
            solve --rules caro  | (;B[cc];B[dc];B[ec];W[aa])
            solve               | h8 i9
            solve               | caro 9x9 a1 a2 b1 b2 c1 c2 d1 d2 e1
            solve --move 5      | caro 15x15 h8
            solve --game 2      | caro 15x15 h8
            solve               | (;SZ[2])
            analyse --time 100  | caro 15x15 h8 a1 i8 o1 j8 a15
            review --nodes 500  | standard 15x15 opening=swap2 h8 a1 i8 take=o o1 j8 a15 k8 o15 l8
            review              | caro 15x15 h8 h8
            review -o no/a.sgf  | caro 15x15 h8
            draw --threats      | h8 i9
            """)
    void inVietnameseNoEnglishIsLeft(String command, String game) {
        Invocation run = Invocation.of(game, (Object[]) (command + " --lang vi -").split(" "));
        assertThat(run.out() + run.err())
                .containsPattern("\\P{ASCII}")
                .doesNotContainPattern("(?U)(?<!-)" + ENGLISH_WORDS);
    }

    @Test
    void everyTextHasATranslation() {
        String name = "io.github.caro4j.examples.cli.messages";
        ResourceBundle english = ResourceBundle.getBundle(name, Locale.ROOT);
        ResourceBundle vietnamese = ResourceBundle.getBundle(name, Locale.forLanguageTag("vi"));
        assertThat(english.keySet())
                .isNotEmpty()
                .noneMatch(key -> english.getString(key).equals(vietnamese.getString(key)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "vi"})
    void theMachinesLanguageAndCharsetChangeNothing(String language) throws IOException, InterruptedException {
        Path sgf = folder.resolve("review.sgf");
        List<String> args =
                List.of("review", "--nodes", "500", "--lang", language, "--force", "-o", sgf.toString(), OPEN_THREE);
        String expected = Invocation.of("", args.toArray()).out();
        String comment = GameRecord.read(sgf).get(0).tree().mainLine().get(6).comment();
        assertThat(expected).contains(comment.replaceAll("^O: | \\[caro4j]$", ""));
        Files.delete(sgf);
        ProcessBuilder child = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=US-ASCII",
                "-Duser.language=" + (language.equals("vi") ? "tr" : "vi"),
                "-cp",
                System.getProperty("java.class.path"),
                Caro.class.getName());
        child.command().addAll(args);
        Process process = child.start();
        assertThat(process.getInputStream()).asString(UTF_8).isEqualTo(expected);
        assertThat(process.waitFor()).isZero();
        assertThat(GameRecord.read(sgf).get(0).tree().mainLine().get(6).comment())
                .isEqualTo(comment);
    }

    @Test
    void drawShowsTheThreatsOfBothSides() {
        String game = "freestyle 15x15 h8 c3 i8 d4 j8 e5";
        Picture plain = Picture.of(Game.parse(game));
        assertThat(Invocation.of(game, "draw", "-").out()).isEqualToIgnoringNewLines(plain.toSvg());
        assertThat(Invocation.of(game, "draw", "--threats", "-").out())
                .isEqualToIgnoringNewLines(plain.withLine(Cell.parseAll("h8 i8 j8"))
                        .withLine(Cell.parseAll("c3 d4 e5"))
                        .toSvg());
    }
}
