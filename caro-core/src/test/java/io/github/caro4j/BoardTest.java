package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private final Board board = Board.parse(RuleSet.CARO, "X . #\n. O .\n. . .\n. . .");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
             0 | 0 | OCCUPIED  | X cannot play a1: it is occupied by X
             2 | 0 | OCCUPIED  | X cannot play c1: it is occupied by a wall
             3 | 0 | OFF_BOARD | X cannot play d1: it is off the 3x4 board
             0 | 4 | OFF_BOARD | X cannot play a5: it is off the 3x4 board
            -1 | 1 | OFF_BOARD | X cannot play (-1,1): it is off the 3x4 board
            1 | -2147483648 | OFF_BOARD | X cannot play (1,-2147483648): it is off the 3x4 board
            """)
    void aBadMoveIsExplainedAndChangesNothing(int x, int y, Refusal refusal, String message) {
        MutableBoard mutable = board.toMutable();
        for (Runnable play : List.<Runnable>of(() -> board.play(x, y), () -> mutable.play(x, y))) {
            IllegalMoveException e = catchThrowableOfType(IllegalMoveException.class, play::run);
            assertThat(e).hasMessage(message);
            assertThat(e.cell()).isEqualTo(new Cell(x, y));
            assertThat(e.refusal()).isEqualTo(refusal);
        }
        assertThat(mutable.toBoard()).isEqualTo(board);
        assertThat(board.wouldWin(Side.X, x, y)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"2,15", "15,2", "129,15", "15,129", "-1,-1"})
    void aBadSizeIsNamed(int width, int height) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.builder(RuleSet.CARO, width, height))
                .withMessageContaining(width + "x" + height);
        assertThatIllegalArgumentException().isThrownBy(() -> Symmetry.IDENTITY.apply(new Cell(0, 0), width, height));
    }

    @ParameterizedTest
    @CsvSource({"3,0", "0,4", "-1,0", "0,-1"})
    void cellsOffTheBoardCannotBeReadOrSet(int x, int y) {
        Cell cell = new Cell(x, y);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.at(cell))
                .withMessage(cell + " is off the 3x4 board");
        assertThatIllegalArgumentException().isThrownBy(() -> board.toBuilder().put(cell, Mark.X));
        assertThatIllegalArgumentException().isThrownBy(() -> Symmetry.ROTATE_90.apply(cell, 3, 4));
    }

    @Test
    void nullIsNamed() {
        assertThatNullPointerException().isThrownBy(() -> Board.empty(null, 15)).withMessage("rules is null");
        assertThatNullPointerException().isThrownBy(() -> board.play(null)).withMessage("cell is null");
        assertThatNullPointerException()
                .isThrownBy(() -> board.wouldWin(null, 1, 0))
                .withMessage("side is null");
        assertThatNullPointerException()
                .isThrownBy(() -> board.refusal(null, 1, 0))
                .withMessage("side is null");
    }

    @Test
    void aSetUpPositionWithAWinningRunIsFinished() {
        Board won = Samples.row(RuleSet.CARO, "X X X X X . O O O O .");
        for (Position position : List.of(won, won.toMutable())) {
            assertThat(position.winner()).contains(Side.X);
            assertThat(position.legalMoves()).isEmpty();
            assertThat(position.refusal(-1, 0)).contains(Refusal.GAME_OVER);
            assertThat(position.wouldWin(Side.O, 10, 1)).isFalse();
        }
        assertThatThrownBy(() -> won.play(0, 0)).hasMessage("X cannot play a1: the game is over (X wins with a2-e2)");
        assertThatIllegalStateException().isThrownBy(won.toMutable()::pass);
        assertThatIllegalArgumentException()
                .isThrownBy(won.toBuilder().put(new Cell(10, 1), Mark.O)::build)
                .withMessageContaining("both sides");
    }

    @Test
    void equalityIsRulesSizeMarksAndSide() {
        assertThat(board.stoneCount()).isEqualTo(2);
        assertThat(board)
                .isEqualTo(Game.parse("caro 3x4 walls=c1 a1 b2").board())
                .isNotIn(Stream.of(
                                "renju 3x4 walls=c1 a1 b2",
                                "caro 4x4 walls=c1 a1 b2",
                                "caro 3x3 walls=c1 a1 b2",
                                "caro 3x4 a1 b2",
                                "caro 3x4 walls=c1 a2 b2",
                                "caro 3x4 walls=c1 a1 b3",
                                "caro 3x4 walls=c1 first=o b2 a1")
                        .map(text -> Game.parse(text).board())
                        .toList());
    }

    @Test
    void theHashIsTheDocumentedOne() {
        long[] keys = new SplittableRandom(0).longs(4 << 16).toArray();
        long expected = keys[(1 << 16) - 1] ^ keys[(2 << 16 | 1 << 8 | 1) - 1] ^ keys[(3 << 16 | 2) - 1];
        assertThat(board.hash()).isEqualTo(expected);
        assertThat(board.play(1, 3).hash()).isEqualTo(expected ^ keys[(1 << 16 | 3 << 8 | 1) - 1] ^ keys[0]);
    }

    @Test
    void aMutableBoardIsIndependentAndPassesWithoutLimit() {
        MutableBoard mutable = board.toMutable();
        assertThatIllegalStateException().isThrownBy(mutable::undo);
        for (int passes = 0; passes < 300; passes++) {
            mutable.pass();
            Board before = mutable.toBoard();
            before.legalMoves().forEach(cell -> mutable.play(cell.x(), cell.y()));
            assertThat(before.stoneCount()).isEqualTo(2);
            before.legalMoves().forEach(cell -> mutable.undo());
        }
        assertThat(mutable).hasToString(board.toString());
    }

    @Test
    void candidatesRejectBadArgumentsWithoutWriting() {
        int[] tooShort = new int[8];
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.toMutable().candidates(2, tooShort))
                .withMessageContaining("8");
        assertThat(tooShort).containsOnly(0);
        assertThat(board.toMutable().candidates(2, new int[9])).isEqualTo(9);
        assertThatIllegalArgumentException().isThrownBy(() -> board.toMutable().candidates(-1, new int[12]));
    }

    @Test
    void aPlacedRunIsItsCellsAndItsEnds() {
        PlacedRun row = Game.parse("caro 9x9 b2 h8 c2")
                .board()
                .runsThrough(Cell.parse("b2"))
                .get(0);
        assertThat(Game.parse("caro 9x9 c2 h9 b2")
                        .board()
                        .runsThrough(Cell.parse("c2"))
                        .get(0))
                .isEqualTo(row)
                .hasSameHashCodeAs(row);
        assertThat(Game.parse("caro 9x9 b2 d2 c2").board().runsThrough(Cell.parse("b2")))
                .doesNotContain(row);
        assertThat(Game.parse("caro 9x9 d2 h8 c2").board().runsThrough(Cell.parse("c2")))
                .doesNotContain(row);
        assertThat(row.toString()).contains("b2, c2");
    }

    @Test
    void symmetriesDoWhatTheirNamesSay() {
        assertThat(Arrays.stream(Symmetry.values()).map(symmetry -> symmetry.apply(Cell.parse("b1"), 5, 3)))
                .containsExactlyElementsOf(Cell.parseAll("b1 c2 d3 a4 d1 b3 a2 c4"));
    }
}
