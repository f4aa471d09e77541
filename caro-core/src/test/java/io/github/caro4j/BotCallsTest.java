package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The calls that are meant for the authors of bots. */
class BotCallsTest {
    /** Users store these values, so they must never change. They were computed from the Javadoc by another program. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 15x15                                                 | -447844736045614389
            caro 15x15 first=o                                         | 7969759229395592280
            caro 20x20                                                 | 6558936725418388411
            caro 15x15 x=h8 first=o                                    | -928464172476435484
            caro 15x15 x=h8,h9 o=i9,g7                                 | -8819620319356626921
            caro 15x15 x=h8,h9 o=i9,g7 walls=c2                        | 5765447982676599060
            caro 12x7 x=b3,k2 o=c3 walls=a7 first=o                    | 5863398216222018785
            caro 7x12 x=b3 o=c3 walls=a7                               | 6947182827129717671
            caro 128x128 x=bl64,dx1 o=ag100 walls=a128 first=o         | -6446170024650427119
            """)
    void canonicalHashesArePinned(String text, long hash) {
        Board board = Game.parse(text).board();
        assertThat(List.of(board.canonicalHash(), board.toMutable().canonicalHash()))
                .containsOnly(hash);
    }

    @Test
    void swappingCoordinatesOnARectangleGivesAnotherPosition() {
        for (Cell cell : Board.empty(RuleSet.CARO, 7).legalMoves()) {
            Board empty = Board.empty(RuleSet.CARO, 15, 20);
            assertThat(empty.play(cell).canonicalHash()
                            == empty.play(cell.y(), cell.x()).canonicalHash())
                    .isEqualTo(cell.x() == cell.y());
        }
    }

    @Test
    void equivalentMovesHaveOneName() {
        Board board = Game.parse("caro 15x15 h8").board();
        assertThat(Cell.parseAll("g8 h7 i8 h9")).extracting(board::canonical).containsOnly(Cell.parse("h7"));
        assertThat(Cell.parseAll("g7 i7 g9 i9")).extracting(board::canonical).containsOnly(Cell.parse("g7"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.canonical(Cell.parse("p1")))
                .withMessage("p1 is off the 15x15 board");
    }

    @Test
    void everyIndexOfEveryWidthIsItsCell() {
        for (int width = 3; width <= 128; width++) {
            MutableBoard board = Board.empty(RuleSet.CARO, width, 128).toMutable();
            for (int cell = 0; cell < width * 128; cell++) {
                board.play(cell);
                if (board.at(cell % width, cell / width) != Mark.X) {
                    throw new AssertionError("cell " + cell + " of width " + width + " was played elsewhere");
                }
                board.undo();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, -15, 225, 1 << 17, 1 << 24, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void anIndexOffTheBoardIsRefused(int cell) {
        MutableBoard board = Board.empty(RuleSet.CARO, 15).toMutable();
        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> board.play(cell))
                .withMessageContainingAll("cell " + cell, "off the 15x15 board");
        assertThat(board.stoneCount()).isZero();
    }

    @Test
    void aShortArrayIsRefusedAndLeftAlone() {
        MutableBoard board = Game.parse("caro 3x3 a1 b1 c1").board().toMutable();
        int[] two = {-1, -1};
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.legalMoves(two))
                .withMessage("an array of length 2 is too short for 6 cells");
        assertThat(two).containsOnly(-1);
        assertThat(board.cells(Mark.X, two)).isEqualTo(2);
        assertThat(two).containsExactly(0, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"caro 15x15 a1 a2 b1 b2 c1 c2 d1 d2 e1", "caro 3x3 a1 a2 a3 b1 b2 b3 c1 c2 c3"})
    void aFinishedGameHasNoMoves(String text) {
        MutableBoard board = Game.parse(text).board().toMutable();
        assertThat(board.legalMoves(new int[0])).isZero();
        assertThatIllegalStateException()
                .isThrownBy(() -> board.randomMove(new Random(1)))
                .withMessageContaining("the game is over");
    }

    /** The cases have many and few legal moves, fouls, walls, and an area at which many draws must be rejected. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "caro 15x15 h8 a1 o15 b1",
                "renju 9x9 x=c5,d5,e3,e4 o=a1,b1,a2 walls=i9",
                "caro 3x3 a1 b1 c1 a2 b2 c3",
                "caro+second-stone-away-14 15x15 b1 h8",
                "caro 127x126 a1"
            })
    void randomMovesAreUniform(String text) {
        MutableBoard board = Game.parse(text).board().toMutable();
        int[] legal = new int[board.width() * board.height()];
        int count = board.legalMoves(legal);
        int[] hits = new int[legal.length];
        int expected = Math.max(50, 100_000 / count);
        Random random = new Random(1);
        for (int i = 0; i < expected * count; i++) {
            hits[board.randomMove(random)]++;
        }
        double chiSquare = 0;
        for (int i = 0; i < count; i++) {
            chiSquare += Math.pow(hits[legal[i]] - expected, 2) / expected;
            hits[legal[i]] = 0;
        }
        assertThat(hits).as("draws of illegal moves").containsOnly(0);
        assertThat(chiSquare)
                .as("five standard deviations above its mean")
                .isLessThan(count + 5 * Math.sqrt(2.0 * count));
    }

    @Test
    void aUsersTestMayListCellsWhileMovesAreBeingListed() {
        Restriction nosy = Restriction.of(
                "nosy",
                (position, side, x, y) -> position.legalMoves().size() == 8
                        && position.cells(Mark.X).contains(new Cell(x, 0)));
        MutableBoard board = Board.empty(RuleSet.CARO.with(nosy), 3).play(0, 0).toMutable();
        assertThat(board.legalMoves()).isEqualTo(Cell.parseAll("b1 c1 b2 c2 b3 c3"));
    }

    @Test
    void aListOfCellsKeepsItsContentsAndCanBeSerialized() throws IOException, ClassNotFoundException {
        MutableBoard board = Game.parse("caro 15x15 h8 a1").board().toMutable();
        List<Cell> stones = board.cells(Mark.X);
        board.play(0, 1);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(stones);
        }
        assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                .isEqualTo(Cell.parseAll("h8"));
    }

    @Test
    void aGameOfThousandsOfMovesCanBeTakenBack() {
        Board start = Board.empty(RuleSet.of("never", run -> false), 64);
        MutableBoard board = start.toMutable();
        Random random = new Random(1);
        while (!board.isOver()) {
            board.play(board.randomMove(random));
        }
        assertThat(board.stoneCount()).isEqualTo(64 * 64);
        while (board.stoneCount() > 0) {
            board.undo();
        }
        assertThat(board.toBoard()).isEqualTo(start);
    }
}
