package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineCommandsTest {
    @Test
    void solveNumbersTheWinningSequence() {
        Invocation run = Invocation.of("", "solve", "--rules", "caro", "h8", "a1", "i8 a3 j8 a5");
        assertThat(run.out())
                .contains("WIN: X wins by fours", "caro (as asked)")
                .containsPattern("[12] X X X [12]");
        assertThat(Invocation.of("caro 15x15 h8 i9", "solve", "-").out()).contains("NONE");
        assertThat(Invocation.of("", "solve", "missing.sgf").err())
                .contains("missing.sgf is neither a file nor a game");
        assertThat(Invocation.of("", "solve", "a1 a2 b1 b2 c1 c2 d1 d2 e1").code())
                .isEqualTo(1);
    }

    @Test
    void analyseDeepens() {
        assertThat(Invocation.of("", "analyse", "--time", 60_000, "caro 15x15 h8 a1 i8 a3 j8 a5")
                        .out())
                .contains("depth  1", "depth  2", "X wins in 3", "best move: ");
    }

    @Test
    void brainSpeaksTheProtocol() {
        assertThat(Invocation.of("START 15\nBEGIN\nEND\n", "brain", "--level", "easy")
                        .out())
                .isEqualTo("OK\n7,7\n");
    }

    @Test
    void aMatchSwapsColoursAndSavesItsGames(@TempDir Path folder) throws IOException {
        Path openings = Files.writeString(folder.resolve("openings.txt"), "\uFEFFh8 h7 e11\r\n\r\nc3 d4 c9\r\n");
        Path sgf = folder.resolve("games.sgf");
        Invocation run = Invocation.of(
                "", "match", "medium", "beginner", "--rules", "caro", "--openings", openings, "--sgf", sgf);
        assertThat(run.out()).hasLineCount(5).contains("medium against beginner, caro: +", "Elo");
        assertThat(GameRecord.read(sgf))
                .allMatch(game ->
                        game.replay(game.rules().orElseThrow()).outcome().isPresent())
                .extracting(game -> game.tags().get(GameRecord.PLAYER_X) + " "
                        + game.moves().get(0).cell())
                .containsExactlyInAnyOrder("medium h8", "beginner h8", "medium c3", "beginner c3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"swap", "swap-first", "swap2", "rif", "yamaguchi", "soosyrv-8", "TARAGUCHI_10"})
    void aMatchWithAnOpeningRuleScoresBySeat(String opening, @TempDir Path folder) throws IOException {
        Path sgf = folder.resolve("games.sgf");
        Invocation run = Invocation.of(
                "",
                "match",
                "medium",
                "beginner",
                "--rules",
                "omok",
                "--opening",
                opening,
                "--nodes",
                2000,
                "--games",
                4,
                "--sgf",
                sgf);
        List<GameRecord> games = GameRecord.read(sgf);
        long wins = games.stream()
                .filter(game -> game.result()
                        .flatMap(Outcome::winner)
                        .filter(side -> game.tags()
                                .get(side == Side.X ? GameRecord.PLAYER_X : GameRecord.PLAYER_O)
                                .equals("medium"))
                        .isPresent())
                .count();
        assertThat(games).hasSize(4).allMatch(game -> game.rules().orElseThrow().equals(RuleSet.OMOK));
        assertThat(run.out()).contains("medium opened", "beginner opened", "omok: +" + wins + " ");
    }

    @Test
    void moreThanTwoBotsPlayARoundRobin() {
        List<String> lines = Invocation.of("", "match", "beginner", "hard", "easy", "--games", 6, "--size", 11)
                .out()
                .lines()
                .toList();
        assertThat(lines).hasSize(18 + 4);
        assertThat(lines.get(18)).containsSubsequence("bot", "won", "drawn", "lost", "score", "vs #1", "vs #3");
        assertThat(lines.get(19)).matches(" 1  hard .*% +- +\\S+% +\\S+%");
        assertThat(Invocation.of("", "match", "easy", "easy", "easy", "--sprt", "0,5")
                        .code())
                .isEqualTo(2);
        assertThat(Invocation.of("", "match", "easy", "easy", "--opening", "swap3")
                        .err())
                .contains("swap3", "taraguchi-10");
    }

    @Test
    void aTimedMatchTellsWhatEachBotTook() {
        assertThat(Invocation.of("", "match", "easy", "beginner", "--time", 500).out())
                .containsPattern("mean time a move: easy \\d+\\.\\d ms, beginner \\d+\\.\\d ms");
    }

    @Test
    void anSprtStopsAClearMatchEarly() {
        String out = Invocation.of("", "match", "medium", "beginner", "--games", 999_999_999, "--sprt", "0,100")
                .out();
        assertThat(out).contains("accepted Elo 100");
        assertThat(out.lines().count()).isLessThan(200);
    }

    @Test
    void aRepeatedGameIsNoNewEvidence() {
        // X has a four, so each game is the same single move.
        String out = Invocation.of(
                        "h8 a1 i8 a3 j8 a5 k8 g8",
                        "match",
                        "easy",
                        "hard",
                        "--rules",
                        "freestyle",
                        "--openings",
                        "-",
                        "--games",
                        20)
                .out();
        assertThat(out).contains("+10 =0 -10", "in 2 distinct games");
    }

    @Test
    void aMatchPlaysProgramsAndExplainsWhatItCannotDo() {
        String brain =
                '"' + Path.of(System.getProperty("java.home"), "bin", "java").toString() + "\" -cp \""
                        + System.getProperty("java.class.path") + "\" " + Caro.class.getName() + " brain --level easy";
        assertThat(Invocation.of("", "match", brain, "beginner", "--games", 1).out())
                .containsPattern("wins with|is a draw");
        assertThat(Invocation.of("", "match", brain, "easy", "--games", 1, "--rules", "caro")
                        .err())
                .contains("no code for the rules caro");
        assertThat(Invocation.of("", "match", "easy", brain.replace(Caro.class.getName(), "Missing"), "--games", 1)
                        .out())
                .containsPattern("X wins because .* exited .*Missing")
                .doesNotContain("broke a rule");
        assertThat(Invocation.of("", "match", "easy", "easy", "--games", 0).code())
                .isEqualTo(2);
        assertThat(Invocation.of("", "match", "mastre", "easy").err())
                .contains("mastre is neither a level nor a program");
        assertThat(Invocation.of("h8 h8", "match", "easy", "easy", "--openings", "-")
                        .err())
                .contains("line 1", "h8");
    }

    @Test
    void aMatchTakesGomocupsOffsets(@TempDir Path folder) throws IOException {
        Path sgf = folder.resolve("games.sgf");
        Invocation.of("0,0, 1,-1\r\n\r\n-7,7\r\n", "match", "easy", "easy", "--openings", "-", "--sgf", sgf);
        assertThat(GameRecord.read(sgf))
                .map(game -> game.moves().get(0).cell().toString())
                .containsOnly("h8", "a15");
        assertThat(Invocation.of("0,0, 1", "match", "easy", "easy", "--openings", "-")
                        .err())
                .contains("line 1", "pairs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u00ffRenLib\u00ff\3\0",
                "caro 15x15 h8 i9\n",
                "my notes",
                "(;SZ[15];B[hh]C[cut off",
                "(;SZ[15];B[hh]"
            })
    void aMatchAddsGamesToNothingButWholeSgf(String content, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("book.lib"), content, ISO_8859_1);
        assertThat(Invocation.of("", "match", "1", "1", "--sgf", file))
                .matches(run -> run.code() == 1
                        && run.out().isEmpty()
                        && run.err().contains("book.lib: games can be added only"));
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '\uFEFF (;SZ[15]PB[\u00e9];B[hh])'", "ISO-8859-1, '(;CA[ISO-8859-1]SZ[15]PB[\u00e9];B[hh])'"})
    void aMatchAddsToAnSgfFile(String charset, String content, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games.sgf"), content, Charset.forName(charset));
        assertThat(Invocation.of("", "match", "1", "1", "--sgf", file).code()).isZero();
        assertThat(GameRecord.read(file))
                .map(game -> game.tags().get(GameRecord.PLAYER_X))
                .containsExactly("\u00e9", "1", "1");
    }

    @Test
    void aSeedRepeatsAMatch() {
        Function<Integer, String> games =
                seed -> Invocation.of("", "match", "easy", "easy", "--games", 4, "--concurrency", 1, "--seed", seed)
                        .out();
        assertThat(games.apply(1)).isEqualTo(games.apply(1)).isNotEqualTo(games.apply(2));
    }
}
