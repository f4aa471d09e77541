package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.text.Phrases;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordCommandsTest {
    private static final String WON = "caro 9x9 a1 a2 b1 b2 c1 c2 d1 d2 e1";

    @TempDir
    Path folder;

    @Test
    void helpVersionAndUsage() {
        assertThat(Invocation.of("", "--help").out()).contains("replay", "convert", "Exit codes");
        assertThat(Invocation.of("", "replay", "--help").out()).contains("--rules");
        assertThat(Invocation.of("", "--version").out()).startsWith("caro4j ");
        assertThat(Invocation.of("", "solve", "-V").out()).startsWith("caro4j ");
        assertThat(Invocation.of("").code()).isEqualTo(2);
        Invocation wrong = Invocation.of("", "replay", "--rules", "chess", "-");
        assertThat(wrong.code()).isEqualTo(2);
        assertThat(wrong.err()).contains("unknown rules \"chess\"").doesNotContain("resolver");
    }

    @Test
    void replaySaysWhichMovesItDidNotCheck() {
        String sgf = "(;GM[4]SZ[15]RU[Renju];B[hh];W[ii];B[hh];W[aa];AB[cc]PL[B];B[jj])";
        assertThat(Invocation.of(sgf, "replay", "-").out()).contains("not checked: 4 played before the last set-up");
    }

    @Test
    void playWithNoDisplaySaysSoInOneLine() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java,
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Caro.class.getName(),
                        "play")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8))
                .hasLineCount(1)
                .contains("no display");
        assertThat(child.waitFor()).isEqualTo(1);
    }

    @Test
    void oneGameShowsItsBoardAndRules() {
        Invocation run = Invocation.of(WON, "replay", "-");
        assertThat(run.code()).isZero();
        assertThat(run.out())
                .contains("1 [X][X][X][X][X] .", "caro (from the record)", "X wins with 5 in a row, a1-e1");
        assertThat(Invocation.of(WON, "replay", "--rules", "renju", "-").out()).contains("renju (as asked)");
        assertThat(Invocation.of("h8 i9", "replay", "-").out()).contains("no rules named", "unfinished");
    }

    @Test
    void manyGamesGetALineEachAndDamageDoesNotStopThem() throws IOException {
        Files.writeString(folder.resolve("a b.txt"), WON + "\ncaro 9x9 oops\ncaro 9x9 a1 a1\n");
        Files.writeString(Files.createDirectory(folder.resolve("sub")).resolve("c.SGF"), "(;RE[W+R];B[hh])");
        Files.writeString(folder.resolve("notes.md"), "not a record");
        Invocation run = Invocation.of("", "replay", folder, folder.resolve("missing"));
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out())
                .hasLineCount(4)
                .contains(
                        "#3",
                        "refused move 2, a1: " + Phrases.in(Locale.ENGLISH).of(Refusal.OCCUPIED),
                        "3 games: 1 won by X, 1 won by O, 0 drawn, 0 unfinished, 1 refused; 2 unreadable");
        assertThat(run.err()).contains("a b.txt: line 2", "missing: no such file");
        assertThat(Invocation.of("", "replay", "-").code()).isEqualTo(1);
    }

    @Test
    void whatARecordSaysIsNotDroppedInSilence() {
        String disputed = "(;RU[caro]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
        assertThat(Invocation.of(disputed, "replay", "-").out()).contains("a1-e1. (the record says: won by O)");
        assertThat(Invocation.of(disputed, "convert", "--to", "text", "-").err())
                .contains("no place for the result");
        assertThat(Invocation.of("caro 9x9 a1 undone b2", "convert", "--to", "psq", "-")
                        .err())
                .contains("undone moves");
    }

    @Test
    void convertingThroughEveryFormatKeepsTheGame() throws IOException {
        Path psq = Files.writeString(folder.resolve("game.psq"), "old");
        String sgf = Invocation.of(WON, "convert", "--to", "sgf", "-").out();
        assertThat(Invocation.of(sgf, "convert", "--to", "PSQ", "--force", "-o", psq, "-")
                        .err())
                .contains("no place for the result");
        assertThat(Invocation.of("", "convert", "--to", "text", psq).out()).isEqualTo(WON + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", WON + "\ncaro 53x9", WON + "\ncaro 9x9 ?"})
    void aFailedConversionWritesNothing(String input) throws IOException {
        Path file = Files.writeString(folder.resolve("kept.sgf"), "kept");
        assertThat(Invocation.of(input, "convert", "--to", "sgf", "--force", "-o", file, "-")
                        .code())
                .isEqualTo(1);
        assertThat(Invocation.of(input, "convert", "--to", "sgf", "-").out()).isEmpty();
        assertThat(file).hasContent("kept");
        assertThat(folder.toFile().list()).containsExactly("kept.sgf");
    }

    @Test
    void manyGamesHaveTheirWarningsPlayersAndResults() {
        Invocation run = Invocation.of("(;SZ[9]PB[a\u001b\u202Eb]PW[c]RE[W+];B[aa])(;B[aa])", "replay", "-");
        assertThat(run.out())
                .contains("-: X: a  b, O: c; no rules named, 9x9, 1 move: unfinished (the record says: won by O)");
        assertThat(run.err()).contains("warning: - #2: no board size").hasLineCount(1);
    }

    @Test
    void convertSaysWhatItLeavesOutAndSparesATerminal() {
        String sgf = "(;SZ[9]PB[a\u001bb];B[aa]C[hi](;W[bb])(;W[cc]))";
        assertThat(Invocation.of(sgf, "convert", "--to", "text", "-").err())
                .contains("\"PB\"", "variations (1)", "comments (1)");
        assertThat(Invocation.of(sgf, "convert", "--to", "sgf", "-"))
                .matches(run ->
                        run.err().contains("-o FILE keeps them") && run.out().contains("PB[a b]"));
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Caro.run(
                new Console(new ByteArrayInputStream(sgf.getBytes(UTF_8)), screen, screen, true),
                "convert",
                "--to",
                "sgf",
                "-");
        assertThat(screen.toString(UTF_8)).contains("PB[a b]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay", "convert --to sgf", "solve", "analyse --time 10", "match easy easy --openings"})
    void everyCommandTakesACharset(String command) throws IOException {
        Path file = Files.write(folder.resolve("game.sgf"), "(;SZ[15]RU[caro]PB[Müller];B[hh])".getBytes(ISO_8859_1));
        Function<String, Invocation> run = flags -> Invocation.of(
                "",
                Stream.of(command.split(" "), new String[] {file.toString()}, flags.split(" "))
                        .flatMap(Stream::of)
                        .filter(word -> !word.isEmpty())
                        .toArray());
        assertThat(run.apply("").err()).contains("--charset");
        assertThat(run.apply("--charset latin1"))
                .matches(given -> given.code() == 0 && given.err().isEmpty());
        assertThat(run.apply("--charset UTF-8"))
                .matches(wrong ->
                        wrong.code() == 0 && wrong.err().contains("line 1 has bytes that are not valid in UTF-8"));
        assertThat(run.apply("--charset klingon").code()).isEqualTo(2);
    }

    @Test
    void solveTakesDiagramsEarlierMovesAndImpossibleOrders() {
        assertThat(Invocation.of(
                                ". . . . . . .\n. . X X X . .\n. . . . . . .\nX to move",
                                "solve",
                                "--rules",
                                "caro",
                                "-")
                        .out())
                .contains("WIN: X");
        assertThat(Invocation.of(WON, "solve", "--move", 8, "-").out()).contains("WIN: X wins by fours: e1");
        assertThat(Invocation.of(WON, "solve", "--move", 10, "-").err()).contains("moves 0 to 9");
        Invocation problem = Invocation.of("(;SZ[9]RU[caro];B[cc];B[dc];B[ec];W[aa])", "solve", "-");
        assertThat(problem.out()).contains("WIN: X");
        assertThat(problem.err()).contains("taken as a set-up position");
        assertThat(Invocation.of("caro 15x15 h8 h8", "solve", "-").code()).isEqualTo(1);
    }

    @Test
    void noVerdictRestsOnAnAssumedRule() {
        String blocked = "b1 a1 c1 g1 d1 a9 e1 c9 f1";
        Invocation replay = Invocation.of(blocked, "replay", "-");
        assertThat(replay.code()).isEqualTo(1);
        assertThat(replay.err()).contains("X wins under freestyle", "no line wins under caro", "--rules");
        assertThat(Invocation.of("b2 a9 c2 c9 d2 e9 e2 g9 f2", "replay", "-"))
                .matches(run -> run.code() == 0 && run.out().contains("X wins"));
        for (String command : List.of("solve", "analyse", "review", "puzzles")) {
            assertThat(Invocation.of("h8 i9", command, "-"))
                    .matches(run -> run.code() == 1 && run.err().contains("--rules"));
        }
        assertThat(Invocation.of(blocked, "convert", "--to", "sgf", "-").out())
                .contains("B[fa]")
                .doesNotContain("RU[", "RE[");
        assertThat(Invocation.of(blocked + " k9", "draw", "-"))
                .matches(run -> run.code() == 0 && !run.err().contains("set-up"));
    }

    @Test
    void noFileIsReplacedUnlessAsked() throws IOException {
        Path file = Files.writeString(folder.resolve("game.lib"), WON);
        assertThat(Invocation.of(WON, "convert", "--to", "sgf", "-o", file, "-").err())
                .contains("game.lib", "--force");
        assertThat(file).hasContent(WON);
        Path empty = Files.createFile(folder.resolve("empty.txt"));
        assertThat(Invocation.of(WON, "draw", "-o", empty, "-").code()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"convert --to sgf, png", "draw, png", "draw, svg", "review --nodes 10, svg", "puzzles, png"})
    void aPictureIsReplacedOnlyWithForce(String command, String ending) throws IOException {
        Path photo = Files.writeString(folder.resolve("photo." + ending), "a photo");
        assertThat(Invocation.of(WON, words(command, "-o", photo, "-")))
                .matches(run -> run.code() == 1 && run.err().contains("--force"));
        assertThat(photo).hasContent("a photo");
        assertThat(Invocation.of(WON, words(command, "--force", "-o", photo, "-"))
                        .code())
                .isZero();
        assertThat(Files.readAllBytes(photo)).isNotEqualTo("a photo".getBytes(UTF_8));
    }

    private static Object[] words(String command, Object... more) {
        return Stream.concat(Stream.of(command.split(" ")), Stream.of(more)).toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"convert --to sgf", "draw", "review --nodes 10", "puzzles"})
    void aFileThatAppearsWhileACommandRunsIsKept(String command) {
        Path file = folder.resolve("late.txt");
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Runnable makeFile = () -> {
            try {
                Files.writeString(file, "mine");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        // A review reads its input before it checks the output file, so there the file appears at its first line.
        boolean review = command.startsWith("review");
        InputStream in = new ByteArrayInputStream(WON.getBytes(UTF_8)) {
            @Override
            public void close() {
                if (!review) {
                    makeFile.run();
                }
            }
        };
        OutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                if (review && !Files.exists(file)) {
                    makeFile.run();
                }
            }
        };
        String[] args =
                Stream.of(words(command, "-o", file, "-")).map(Object::toString).toArray(String[]::new);
        assertThat(Caro.run(new Console(in, out, err, false), args)).isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("late.txt", "--force");
        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("late.txt");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksBetweenFoldersNeitherStopNorRepeatTheReading() throws IOException {
        Path games = Files.createDirectory(folder.resolve("games"));
        Path sub = Files.createDirectory(games.resolve("sub"));
        Files.writeString(folder.resolve("outside.txt"), WON);
        Files.writeString(games.resolve("a.txt"), WON);
        Files.writeString(sub.resolve("b.txt"), WON);
        Files.createSymbolicLink(sub.resolve("loop"), games);
        Files.createSymbolicLink(games.resolve("up"), folder);
        Files.createSymbolicLink(games.resolve("again"), sub);
        Files.createSymbolicLink(games.resolve("self.txt"), Path.of("self.txt"));
        assertThat(Invocation.of("", "replay", games))
                .matches(run -> run.code() == 0 && run.out().contains("2 games: 2 won by X"));
        assertThat(Invocation.of("", "puzzles", games))
                .matches(run -> run.code() == 0 && run.err().contains("from 2 games"));
        assertThat(Invocation.of("", "replay", Files.createDirectory(folder.resolve("none")))
                        .err())
                .contains("holds no file", ".sgf");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(60)
    void aStoppedConversionLeavesNoTemporaryFile() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        for (String output : List.of("-", folder.resolve("out.sgf").toString())) {
            Process child = new ProcessBuilder(
                            java,
                            "-Djava.io.tmpdir=" + folder,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Caro.class.getName(),
                            "convert",
                            "--to",
                            "sgf",
                            "-o",
                            output,
                            "-")
                    .start();
            // The warning about the missing board size shows that the conversion has begun.
            child.getOutputStream().write("(;B[aa])\n".repeat(5000).getBytes(UTF_8));
            child.getOutputStream().flush();
            assertThat(child.errorReader(UTF_8).readLine()).contains("warning");
            child.toHandle().destroy();
            child.waitFor();
            assertThat(folder).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"caro 9x9 a1 end=none:aborted", "(;SZ[9]RU[caro]RE[Void];B[aa])"})
    void anAbortedGameIsNeverCalledADraw(String game) {
        assertThat(Invocation.of(game, "replay", "-").out())
                .contains("called off")
                .doesNotContain("draw");
        assertThat(Invocation.of(game + "\n" + game, "replay", "-").out()).contains("0 drawn", "2 aborted");
        assertThat(Invocation.of(game, "review", "--nodes", 100, "-").out())
                .contains("called off")
                .doesNotContain("draw");
        assertThat(Invocation.of(game, "convert", "--to", "sgf", "-").out()).contains("RE[Void]");
        for (String format : List.of("text", "psq")) {
            String converted =
                    Invocation.of(game, "convert", "--to", format, "-").out();
            assertThat(Invocation.of(converted, "replay", "-").out())
                    .contains("1 move")
                    .doesNotContain("draw");
        }
    }

    @Test
    void everyCommandTakesAHouseRule() {
        String rule = "open-four:4-open-open:5up";
        String three = "h8 a1 i8 o1 j8 a15";
        assertThat(Invocation.of(three + " k8", "replay", "--rules", rule, "-").out())
                .contains("open-four (as asked)", "X wins with 4 in a row");
        assertThat(Invocation.of(three, "solve", "--rules", rule, "-").out()).containsPattern("by fours: [gk]8\\R");
        assertThat(Invocation.of(three, "analyse", "--rules", rule, "-").out()).contains("X wins in 1");
        assertThat(Invocation.of(three + " b3", "review", "--nodes", 2000, "--rules", rule, "-")
                        .out())
                .containsPattern("X: accuracy.*missed wins 1");
        assertThat(Invocation.of(three + " k8", "draw", "--rules", rule, "-").out())
                .isNotEqualTo(Invocation.of(three + " k8", "draw", "--rules", "caro", "-")
                        .out());
        String puzzles = Invocation.of("h8 a1 i8 o1 j9 a15 j10 o15", "puzzles", "--min-plies", 1, "--rules", rule, "-")
                .out();
        assertThat(GameRecord.parse(puzzles).get(0).rules()).contains(RuleSet.named(rule));
        Path sgf = folder.resolve("match.sgf");
        Invocation.of("", "match", "5", "1", "--rules", rule, "--sgf", sgf);
        assertThat(Invocation.of("", "replay", sgf).out())
                .contains("open-four (from the record)", "0 unfinished, 0 refused");
        assertThat(Invocation.of("", "replay", "--rules", "open-four:4-sideways", "-"))
                .matches(run -> run.code() == 2 && run.err().contains("sideways"));
    }

    @Test
    void cellsKeepTheNamesOfTheirSource() {
        String sgf = "(;SZ[9]RU[renju]AB[aa][ba][ca][da]PL[B])";
        assertThat(Invocation.of(sgf, "solve", "-").out()).containsSubsequence("9 X X X X 1", "fours: e9");
        assertThat(Invocation.of(sgf, "solve", "--rows", "top", "-").out())
                .containsSubsequence("1 X X X X 1", "fours: e1");
    }

    @Test
    void aWarningThatEveryGameHasIsCounted() {
        assertThat(Invocation.of("(;B[aa])".repeat(100), "convert", "--to", "text", "-")
                        .err())
                .hasLineCount(6)
                .contains("95 more");
    }
}
