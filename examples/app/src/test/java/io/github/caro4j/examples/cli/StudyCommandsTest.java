package io.github.caro4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandsTest {
    private static final String LONG_WIN = "caro 15x15 h8 j8 i9 j10 j9 k9 i7 i11 l8 g9 h7 i8 g7 j7 h6 h9 i5 f8";

    @TempDir
    Path folder;

    @Test
    void analyseShowsSeveralLines() {
        assertThat(Invocation.of(
                                "",
                                "analyse",
                                "--lines",
                                2,
                                "--threads",
                                2,
                                "--time",
                                60_000,
                                "caro 15x15 h8 a1 i8 a3 j8 a5")
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("depth  2")))
                .hasSize(2)
                .allMatch(line -> line.contains("X wins in 3  100%"));
    }

    @Test
    void drawWritesEachKindOfPicture() throws IOException {
        assertThat(Invocation.of("(;B[hh]LB[aa:<b>])", "draw", "--label", "b2=?", "-")
                        .out())
                .startsWith("<svg")
                .contains(">&lt;b&gt;<", ">?<");
        Path png = folder.resolve("game.PNG");
        assertThat(Invocation.of("", "draw", "--style", "stones", "--crop", 0, "-o", png, "h8")
                        .code())
                .isZero();
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(image.getRGB(image.getWidth() * 5 / 8, image.getHeight() / 2))
                .isEqualTo(0xFF1E1E22);
        Path text = folder.resolve("game.txt");
        Invocation.of(
                "(;B[aa])(;XN[top];B[bb];W[cc];B[dd])",
                "draw",
                "--game",
                2,
                "--move",
                2,
                "--numbers",
                "--from-bottom",
                "--crop",
                0,
                "-o",
                text,
                "-");
        assertThat(Files.readAllLines(text)).containsExactly("   b  c", "3  .(O2)", "2 X1  .");
        assertThat(Invocation.of("", "draw", "-o", folder.resolve("game.gif"), "h8")
                        .err())
                .contains("game.gif", ".png");
    }

    @Test
    void reviewBlamesNobodyForTheStonesOfAnOpening() {
        assertThat(Invocation.of("standard 15x15 opening=swap2 h8 a1 o15 take=o", "review", "--time", 50, "-")
                        .out())
                .contains("the 3 stones of the opening are not judged")
                .doesNotContain("Better was")
                .contains("X: accuracy 100%, average loss 0.0%", "O: accuracy 100%, average loss 0.0%");
    }

    @Test
    void reviewNamesAMissedWinAndKeepsTheRecord() throws IOException {
        Path sgf = folder.resolve("reviewed.sgf");
        String game = "(;RU[caro]PB[An]AB[gh][hh][ih]AW[gl][hl][il]PL[B];B[aa]C[mine](;W[jl];B[ac];W[kl])(;W[bb]))";
        assertThat(Invocation.of(game, "review", "--time", 200, "-o", sgf, "-").out())
                .containsPattern("1\\. X a1 +0% \\(it was 100%\\)\\. a1 misses a sure win.*Better was [fj]8")
                .containsPattern("X \\(An\\): accuracy 0%, average loss 50.0%.*big mistakes 1, missed wins 1")
                .containsPattern("O: accuracy 100%, average loss 0.0%");
        GameRecord reviewed = GameRecord.read(sgf).get(0);
        List<GameNode> first = reviewed.tree().children();
        assertThat(reviewed.moves()).isEqualTo(GameRecord.parse(game).get(0).moves());
        assertThat(first.get(0).comment()).startsWith("mine\nX: 0%");
        assertThat(first.get(0).children()).hasSize(2);
        assertThat(reviewed.replay(RuleSet.CARO, first.get(1).at(List.of(1, 0, 0)))
                        .board()
                        .winner())
                .contains(Side.X);
        Invocation.of(Files.readString(sgf), "review", "--force", "--time", 200, "-o", sgf, "-");
        assertThat(GameRecord.read(sgf).get(0).tree().children().get(0).comment())
                .hasLineCount(2);
        assertThat(Invocation.of(game, "review", "-o", folder.resolve("no/such.sgf"), "-")
                        .out())
                .isEmpty();
    }

    @Test
    void aReviewReplacesOnlyItsOwnRemarks() throws IOException {
        Path sgf = Files.writeString(
                folder.resolve("a.sgf"), "(;SZ[15]RU[caro];B[hh]C[ Note\nX: 60% of masters open here];W[ii]C[O: 40%])");
        for (int round = 0; round < 2; round++) {
            assertThat(Invocation.of("", "review", "--nodes", 100, "--force", "-o", sgf, sgf)
                            .code())
                    .isZero();
            List<GameNode> nodes = GameRecord.read(sgf).get(0).tree().mainLine();
            assertThat(nodes.get(1).comment())
                    .startsWith(" Note\nX: 60% of masters open here\nX: ")
                    .hasLineCount(3);
            assertThat(nodes.get(2).comment()).startsWith("O: 40%\nO: ").hasLineCount(2);
        }
    }

    @Test
    void aReviewNeverIgnoresAnOutputThatWasAskedFor() {
        Path a = folder.resolve("a.sgf");
        assertThat(Invocation.of("", "review", "-o", a, "--sgf", folder.resolve("b.sgf"), "caro 15x15 h8"))
                .matches(run -> run.code() == 2 && run.err().contains("only one"));
        assertThat(folder).isEmptyDirectory();
        Invocation.of("", "review", "--nodes", 100, "--sgf", a, "caro 15x15 h8");
        assertThat(a).content().contains("C[X: ");
        assertThat(Invocation.of("", "review", "--nodes", 100, "-o", "-", "caro 15x15 h8")
                        .out())
                .contains("C[X: ");
    }

    @Test
    void noCommandWritesOverItsInputOrLosesItsWorkToABadFile() throws IOException {
        Path input = Files.writeString(folder.resolve("game.txt"), LONG_WIN);
        for (String command : List.of("review", "puzzles", "draw")) {
            assertThat(Invocation.of("", command, "-o", input, input).err()).contains("--force");
        }
        assertThat(input).hasContent(LONG_WIN);
        Path output = folder.resolve("puzzles.sgf");
        assertThat(Invocation.of("", "puzzles", "--time", 60_000, "-o", output, input, "missing.psq")
                        .code())
                .isEqualTo(1);
        assertThat(GameRecord.read(output)).isNotEmpty();
    }

    @Test
    void puzzlesAreShortestWinsAndComeOnce() {
        Invocation run = Invocation.of(
                LONG_WIN + "\n" + LONG_WIN + "\ncaro 9x9 a1 a1", "puzzles", "--time", 60_000, "--min-plies", 9, "-");
        assertThat(run.err()).contains("move 2", "puzzles from 3 games");
        assertThat(run.code()).isZero();
        List<Game> puzzles = GameRecord.parse(run.out()).stream()
                .map(record -> record.replay(RuleSet.CARO))
                .toList();
        assertThat(puzzles)
                .doesNotHaveDuplicates()
                .isNotEmpty()
                .allMatch(game -> game.ply() >= 9
                        && game.board().winner().orElseThrow()
                                == game.history().start().sideToMove());
    }

    @Test
    void movesThatAreLeftOutAroundASetUpAreReported() {
        String late = "(;GM[4]SZ[15]RU[renju];B[hh];W[hi];B[ii];AB[aa];W[gg];B[jj])";
        assertThat(Invocation.of(late, "review", "-", "--nodes", 200).out()).contains("sets up stones after move 3");
        assertThat(Invocation.of(late, "review", "-", "--nodes", 200, "--lang", "vi")
                        .out())
                .contains("sau nước 3");
        assertThat(Invocation.of(late, "puzzles", "-").err()).contains("after the last set-up", "2 of 5");
        String illegal = "(;GM[4]SZ[15]RU[renju]AB[aa];W[gg];B[gg];W[hh])";
        assertThat(Invocation.of(illegal, "puzzles", "-").err()).contains("only the legal moves", "1 of 3");
        assertThat(Invocation.of(illegal.replace("B[gg]", "B[ff]"), "puzzles", "-")
                        .err())
                .doesNotContain("only");
    }

    @Test
    void aReviewOfOneGameDoesNotReplaceAFileOfSeveral(@TempDir Path folder) throws IOException {
        String games = "(;GM[4]SZ[15]RU[renju];B[hh])(;GM[4]SZ[15]RU[renju];B[gg])";
        Path file = Files.writeString(folder.resolve("games.sgf"), games);
        Invocation review = Invocation.of("", "review", file, "--game", 2, "--nodes", 100, "-o", file, "--force");
        assertThat(review.code()).isEqualTo(2);
        assertThat(review.err()).contains("would replace all the games");
        assertThat(file).hasContent(games);
    }
}
