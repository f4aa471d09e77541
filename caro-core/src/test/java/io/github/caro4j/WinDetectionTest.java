package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawn examples, most of them faults that other programs have shipped. */
class WinDetectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            . X X X X X .   | freestyle standard caro caro-edge caro-exact caro-overline renju omok caro-exact-edge
            O X X X X X .   | freestyle standard caro caro-edge caro-exact caro-overline renju omok caro-exact-edge
            O X X X X X O   | freestyle standard renju omok
            X X X X X O     | freestyle standard caro caro-exact caro-overline renju omok
            O X X X X X     | freestyle standard caro caro-exact caro-overline renju omok
            O X X X X X # . | freestyle standard caro caro-exact caro-overline renju omok
            X X X X X       | freestyle standard caro caro-exact caro-overline renju omok
            . X X X X X X . | freestyle caro caro-edge caro-overline
            O X X X X X X O | freestyle caro-overline
            . O O O O O O . | freestyle caro caro-edge caro-overline renju
            . X X X X . X . | none
            X X # X X X     | none
            """)
    void presetsJudgeRuns(String row, String winningUnder) {
        for (RuleSet rules : RuleSet.presets()) {
            for (Symmetry symmetry : Symmetry.values()) {
                assertThat(Samples.row(rules, row).transform(symmetry).winner().isPresent())
                        .as("%s %s", rules, symmetry)
                        .isEqualTo(List.of(winningUnder.split(" ")).contains(rules.name()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 15, 16, 17, 32, 33, 64, 65, 128})
    void fivesOnEveryEdgeAndInEveryCornerWin(int size) {
        for (String five : List.of("a1 b1 c1 d1 e1", "a1 b2 c3 d4 e5", "e1 d2 c3 b4 a5")) {
            for (Symmetry symmetry : Symmetry.values()) {
                for (int shift : new int[] {0, (size - 5) / 2}) {
                    List<Cell> cells = Cell.parseAll(five).stream()
                            .map(cell -> symmetry.apply(new Cell(cell.x() + shift, cell.y()), size, size))
                            .toList();
                    for (Cell last : cells) {
                        Board.Builder builder = Board.builder(RuleSet.CARO, size, size);
                        cells.forEach(cell -> builder.put(cell, Mark.X));
                        Board won = builder.put(last, Mark.EMPTY).build().play(last);
                        assertThat(won.outcome().orElseThrow().line()).containsExactlyInAnyOrderElementsOf(cells);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 15, 16, 32, 64, 128})
    void aRunDoesNotWrapToTheNextRow(int width) {
        Board board = Board.parse(
                RuleSet.FREESTYLE,
                ".".repeat(width - 3) + "XXX\n" + ".X" + ".".repeat(width - 2) + "\n" + ".".repeat(width)
                        + "\nX to move");
        assertThat(board.play(0, 1).winner()).isEmpty();
    }

    @Test
    void aThreeAndATwoJoinToSix() {
        assertThat(Samples.row(RuleSet.FREESTYLE, ". X X X . X X .")
                        .play(4, 1)
                        .outcome()
                        .orElseThrow()
                        .line())
                .isEqualTo(Cell.parseAll("b2 c2 d2 e2 f2 g2"));
        assertThat(Samples.row(RuleSet.STANDARD, ". X X X . X X .").play(4, 1).winner())
                .isEmpty();
    }

    @Test
    void aDeadFiveDoesNotHideALiveOneInTheSameLine() {
        Board board = Samples.row(RuleSet.CARO, "O X X X X X O X X X X . .");
        assertThat(board.isOver()).isFalse();
        assertThat(board.wouldWin(Side.X, 12, 1)).isFalse();
        assertThat(board.play(11, 1).outcome().orElseThrow().line()).isEqualTo(Cell.parseAll("h2 i2 j2 k2 l2"));
    }

    @Test
    void undoneStonesDoNotCount() {
        Game game = Game.start(RuleSet.FREESTYLE, 15)
                .playAll("a1 a9 b1 b9 c1 c9 d1")
                .undo();
        assertThat(game.playAll("e1 h9").outcome()).isEmpty();
        assertThat(game.playAll("e1 h9 d1").board().winner()).contains(Side.X);
    }

    @Test
    void aFullBoardIsADrawUnlessTheLastStoneWins() {
        Game game = Game.start(Samples.TIC_TAC_TOE, 3);
        assertThat(game.playAll("a1 b1 c1 b2 a2 a3 c2 c3 b3").outcome())
                .contains(Outcome.draw(Outcome.Reason.NO_MOVES));
        assertThat(game.playAll("a1 b1 c1 a2 b2 c2 b3 a3 c3").board().winner()).contains(Side.X);
        assertThat(Board.parse(RuleSet.CARO, "X O #\n# # #\n# # .").play(2, 2).isOver())
                .isTrue();
    }

    @Test
    void ofTwoRunsTheLineIsTheOneThatStartsFirst() {
        Board board = Board.parse(Samples.TIC_TAC_TOE, """
                . . X
                . X .
                . X X
                X to move""");
        assertThat(board.play(0, 2).outcome().orElseThrow().line()).isEqualTo(Cell.parseAll("c1 b2 a3"));
    }

    @Test
    void houseRulesTakeOneLine() {
        assertThat(Samples.row(Samples.SIX, "X X X X X .").isOver()).isFalse();
        assertThat(Samples.row(Samples.SIX, "X X X X X .").wouldWin(Side.X, 5, 1))
                .isTrue();
        assertThat(Samples.row(Samples.OPEN_FOUR, ". X X X . .").wouldWin(Side.X, 4, 1))
                .isTrue();
        assertThat(Samples.row(Samples.OPEN_FOUR, ". X X X . .").wouldWin(Side.X, 0, 1))
                .isFalse();
    }
}
