package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestrictionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two threes                      | f8 g8 h6 h7                |       | DOUBLE_THREE
            a blocked three is none         | f8 g8 h6 h7                | e8    |
            no room for a straight four     | f8 g8 h6 h7                | d8 j8 |
            a four and a three              | e8 f8 g8 h6 h7             |       |
            two fours                       | e8 f8 g8 h5 h6 h7          | d8 h4 | DOUBLE_FOUR
            two fours in a line             | e8 g8 i8 k8                |       | DOUBLE_FOUR
            two far fours in a line         | d8 e8 f8 j8 k8 l8          |       | DOUBLE_FOUR
            six                             | e8 f8 g8 i8 j8             |       | OVERLINE
            five excuses six                | e8 f8 g8 i8 j8 h4 h5 h6 h7 |       |
            a three that needs a foul       | f8 g8 h6 h7 i5 i6 i7 i9 i10 | d8   |
            a three that needs a five       | f8 g8 h6 h7 i4 i5 i6 i7    | d8    |
            """)
    void renjuFoulsOnTheCentre(String name, String xs, String os, Refusal expected) {
        Board board = Samples.position(RuleSet.RENJU, 15, xs, os == null ? "" : os, Side.X);
        assertThat(board.refusal(7, 7)).as(name).isEqualTo(Optional.ofNullable(expected));
        assertThat(board.refusal(Side.O, 7, 7)).isEmpty();
        if (expected != null) {
            assertThatThrownBy(() -> board.play(7, 7))
                    .hasMessageContainingAll(
                            "h8", expected.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 12})
    void threesThatDependOnThreesAreJudgedExactlyOnARealBoard(int size) {
        Board board = Samples.corridor(size);
        PlainReferee referee = new PlainReferee(board);
        for (Cell cell : board.cells(Mark.EMPTY)) {
            assertThat(board.refusal(cell)).as("%s", cell).isEqualTo(referee.refusal(Side.X, cell));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {52, 128})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anEndlessChainOfThreesGetsNoGuess(int size) {
        MutableBoard board = Samples.corridor(size).toMutable();
        assertThatIllegalStateException()
                .isThrownBy(board::legalMoves)
                .isExactlyInstanceOf(IllegalStateException.class)
                .withMessageContaining("cannot be decided");
        assertThat(board.refusal(4, 0)).isEqualTo(Samples.corridor(size).refusal(4, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {48, 128})
    void aFoulDoesNotDependOnTheSize(int size) {
        Board.Builder builder = Board.builder(RuleSet.RENJU, size, size);
        for (int y = 6; y < 23; y++) {
            for (int x : new int[] {8, 9, 14, 15}) {
                builder.put(new Cell(x, y), Mark.X);
            }
        }
        assertThat(builder.build().refusal(Cell.parse("k14"))).contains(Refusal.DOUBLE_THREE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two threes                   | f8 g8 h6 h7                   | true
            a split three                | e8 g8 h6 h7                   | true
            a four and two threes        | e8 f8 g8 h6 h7 g7 f6          | true
            six and two threes           | e8 f8 g8 i8 j8 h6 h7 g7 f6    | true
            five excuses two threes      | d8 e8 f8 g8 h6 h7 g7 f6       | false
            two fours                    | e8 f8 g8 h5 h6 h7             | false
            six                          | e8 f8 g8 i8 j8                | false
            a three that leads to a six  | c8 f8 g8 k8 h6 h7             | false
            """)
    void omokBansTheDoubleThreeAloneForBothSides(String name, String stones, boolean banned) {
        for (Side side : Side.values()) {
            Board board = Samples.position(
                    RuleSet.OMOK, 15, side == Side.X ? stones : "", side == Side.O ? stones : "", side);
            assertThat(board.refusal(7, 7))
                    .as(name)
                    .isEqualTo(Optional.of(Refusal.DOUBLE_THREE).filter(any -> banned));
            if (banned) {
                assertThatThrownBy(() -> board.play(7, 7)).hasMessageEndingWith("3-3-ban forbids a double three");
            }
        }
    }

    @Test
    void forbiddenByNamesTheFirstRestrictionThatRefusesAnEmptyCell() {
        Restriction notHere = Restriction.of("not-here", (position, side, x, y) -> x < 4);
        Board board = Samples.row(RuleSet.STANDARD.with(notHere).with(Restriction.renjuFouls()), "X X X . X X");
        assertThat(board.forbiddenBy(Side.X, new Cell(3, 1))).contains(notHere);
        assertThat(Stream.of(new Cell(0, 1), new Cell(-1, 0), new Cell(5, 0)))
                .allMatch(cell -> board.forbiddenBy(Side.X, cell).isEmpty());
        assertThat(RuleSet.STANDARD.with(Restriction.noDoubleThree())).isEqualTo(RuleSet.named("omok"));
        assertThatIllegalArgumentException().isThrownBy(() -> RuleSet.of("omok", run -> false));
    }

    @Test
    void aSideWithOnlyFoulsLeftDraws() {
        Board board = Board.parse(RuleSet.RENJU, "######\nXXX.XX\n######\nX to move");
        assertThat(board.outcome()).contains(Outcome.draw(Outcome.Reason.NO_MOVES));
        assertThat(board.refusal(Side.O, 3, 1)).contains(Refusal.GAME_OVER);
        assertThat(board.toBuilder().sideToMove(Side.O).build().isOver()).isFalse();
    }

    @Test
    void proTiesDownTheFirstTwoStonesOfTheFirstPlayer() {
        Game game = Game.start(RuleSet.CARO.with(Restriction.pro()), 16, 11);
        assertThat(game.board().legalMoves()).containsExactly(new Cell(8, 5));
        assertThatThrownBy(() -> game.play(0, 0))
                .hasMessage("move 1: X cannot play a1: the restriction pro forbids it");
        assertThat(game.playAll("i6").board().legalMoves()).hasSize(16 * 11 - 1);
        assertThat(game.playAll("i6 a1").board().legalMoves()).hasSize(16 * 11 - 25 - 1);
        assertThat(game.playAll("i6 a1").board().refusal(Side.O, 1, 1)).isEmpty();
        assertThat(game.playAll("i6 a1 l6 a2 j6").ply()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8", "h8 a1", "pass h8", "h8 pass", "h8 pass a1", "pass h8 pass a1", "h8 a1 b1"})
    void anOpeningRestrictsAMutableBoardWhereverThatStarted(String plies) {
        List<String> tokens = List.of(plies.split(" "));
        Board empty = Board.builder(RuleSet.CARO.with(Restriction.secondStoneAway(3)), 15, 15)
                .put(Cell.parse("c1"), Mark.WALL)
                .build();
        for (int copiedAt = 0; copiedAt < tokens.size(); copiedAt++) {
            MutableBoard board = empty.toMutable();
            for (int ply = 0; ply < tokens.size(); ply++) {
                board = ply == copiedAt ? board.toBoard().toMutable() : board;
                if (tokens.get(ply).equals("pass")) {
                    board.pass();
                } else {
                    board.play(
                            Cell.parse(tokens.get(ply)).x(),
                            Cell.parse(tokens.get(ply)).y());
                }
            }
            for (Side side : Side.values()) {
                int own = board.cells(side.mark()).size();
                boolean second = own == 1
                        && (board.stoneCount() == 1 || (board.stoneCount() == 2 && side == board.sideToMove()));
                for (Cell cell : board.cells(Mark.EMPTY)) {
                    boolean near = board.cells(side.mark()).stream()
                            .anyMatch(
                                    stone -> Math.abs(stone.x() - cell.x()) < 3 && Math.abs(stone.y() - cell.y()) < 3);
                    assertThat(board.refusal(side, cell).isPresent()).isEqualTo(second && near);
                }
            }
        }
    }

    @Test
    void otherOpeningsDifferInDistanceAndFirstStone() {
        assertThat(Game.parse("caro+long-pro 15x15 h8 h9").board().legalMoves()).hasSize(225 - 49);
        assertThat(Game.parse("caro+second-stone-away-2 15x15 first=o a1 h9")
                        .board()
                        .legalMoves())
                .hasSize(225 - 4 - 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Restriction.secondStoneAway(0))
                .withMessageContaining("0");
        assertThat(Restriction.secondStoneAway(1)).hasToString("second-stone-away-1");
    }

    @Test
    void anOpeningThatCannotBeMetIsWaived() {
        assertThat(Game.parse("caro+pro 5x5 walls=c3").board().legalMoves()).hasSize(24);
        assertThat(Game.parse("caro+pro 5x5 c3 a1").board().legalMoves()).hasSize(23);
        assertThat(Game.parse("caro+pro 6x3 walls=a1,a2 d2 a3").board().legalMoves())
                .hasSize(14);
        for (Symmetry symmetry : Symmetry.values()) {
            Board board = Game.parse("caro+pro 6x3 walls=a1,a2 d2 b3").board();
            assertThat(board.transform(symmetry).legalMoves()).containsExactly(symmetry.apply(Cell.parse("a3"), 6, 3));
        }
    }

    @Test
    void aUsersTestMayQueryThePosition() {
        Restriction polite = Restriction.of("polite", (position, side, x, y) -> position.wouldWin(side, x, y));
        Board board = Samples.row(RuleSet.FREESTYLE.with(polite), "X X X X . .");
        for (Position position : List.of(board, board.toMutable())) {
            assertThat(position.refusal(4, 1)).contains(Refusal.RESTRICTED);
            assertThat(position.wouldWin(Side.X, 4, 1)).isFalse();
            assertThat(position.isLegal(5, 1)).isTrue();
        }
    }

    @Test
    void aTestThatThrowsLeavesTheBoardAsItWas() {
        Restriction fragile = Restriction.of("fragile", (position, side, x, y) -> 1 / x == 1);
        MutableBoard board = Board.empty(RuleSet.CARO.with(fragile), 9).toMutable();
        assertThatThrownBy(() -> board.play(0, 0)).isInstanceOf(ArithmeticException.class);
        assertThat(board.stoneCount()).isZero();
        assertThat(board.isLegal(1, 0)).isFalse();
    }

    @Test
    void aFoulComesBeforeOtherRestrictionsInEitherOrder() {
        Restriction notHere = Restriction.of("not-here", (position, side, x, y) -> x == 3);
        for (RuleSet rules : List.of(
                RuleSet.RENJU.with(notHere), RuleSet.STANDARD.with(notHere).with(Restriction.renjuFouls()))) {
            assertThat(Samples.row(rules, "X X X . X X").refusal(3, 1)).contains(Refusal.OVERLINE);
            assertThatThrownBy(() -> Board.empty(rules, 9).play(3, 0))
                    .hasMessageEndingWith("restriction not-here forbids it");
        }
    }

    @Test
    void oneFarCellInAnyDirectionKeepsAnOpeningInForce() {
        RuleSet rules = RuleSet.CARO.with(Restriction.secondStoneAway(3));
        for (Cell far : Cell.parseAll("c1 f7 a5 g2")) {
            Board.Builder builder = Board.builder(rules, 7, 7);
            Board.empty(rules, 7).legalMoves().forEach(cell -> builder.put(cell, Mark.WALL));
            builder.put(Cell.parse("d4"), Mark.X).put(Cell.parse("d5"), Mark.O).put(Cell.parse("e4"), Mark.EMPTY);
            assertThat(builder.build().legalMoves()).containsExactly(Cell.parse("e4"));
            assertThat(builder.put(far, Mark.EMPTY).build().legalMoves()).containsExactly(far);
        }
    }
}
