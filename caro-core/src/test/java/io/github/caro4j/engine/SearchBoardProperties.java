package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** A {@link SearchBoard} against a plain board that is looked at afresh. */
@StatisticsReport(onFailureOnly = true)
class SearchBoardProperties {
    @Property(tries = 150, seed = "1")
    void itFollowsAnyWalk(@ForAll Random random) {
        Board start = Positions.sharp(random);
        SearchBoard board = SearchBoard.of(start);
        MutableBoard plain = start.toMutable();
        for (int step = 0, depth = 0; step < 25; step++) {
            if (plain.isOver() || (depth > 0 && random.nextInt(4) == 0)) {
                board.undo();
                plain.undo();
                depth--;
            } else {
                playAny(board, plain, random);
                depth++;
            }
            assertAlike(board, plain);
        }
    }

    private static void playAny(SearchBoard board, MutableBoard plain, Random random) {
        Cell cell = Samples.pick(random, plain.legalMoves());
        if (random.nextInt(12) == 0) {
            board.pass();
            plain.pass();
        } else {
            board.play(cell.y() * plain.width() + cell.x());
            plain.play(cell.x(), cell.y());
        }
    }

    private static void assertAlike(SearchBoard board, MutableBoard plain) {
        String where = plain.rules() + "\n" + plain;
        assertThat(board.toBoard()).isEqualTo(plain.toBoard());
        assertThat(List.of(board.hash(), board.isOver(), board.sideToMove(), board.evaluate()))
                .as(where)
                .isEqualTo(List.of(plain.hash(), plain.isOver(), plain.sideToMove(), Evaluation.of(plain.toBoard())));
        assertThat(board.winner()).isEqualTo(plain.winner());
        assertThat(Positions.cells(plain)).allMatch(cell -> board.at(cell.x(), cell.y()) == plain.at(cell));
        assertThat(board.facing()).as(where).isEqualTo(mostUrgent(plain));
        List<Cell> moves = moves(board, plain.width(), plain.height());
        List<Cell> wins = Positions.winningCells(plain, plain.sideToMove());
        assertThat(moves).as(where).doesNotHaveDuplicates().allMatch(plain::isLegal);
        assertThat(moves.isEmpty()).as(where).isEqualTo(plain.isOver());
        if (!wins.isEmpty()) {
            assertThat(moves).as(where).hasSize(1).isSubsetOf(wins);
        } else if (!Threats.of(plain).blocks().isEmpty()) {
            assertThat(moves).as(where).hasSameElementsAs(Threats.of(plain).blocks());
        } else if (plain.rules().restrictions().isEmpty()) {
            List<Cell> threats =
                    Positions.winningCells(plain, plain.sideToMove().opponent());
            assertThat(moves).as(where).allMatch(move -> threats.isEmpty() || threats.contains(move));
        }
    }

    private static Optional<Threat.Kind> mostUrgent(Position position) {
        return Threats.of(position).standing(position.sideToMove().opponent()).stream()
                .map(Threat::kind)
                .max(Comparator.naturalOrder());
    }

    @Property(tries = 2_000, seed = "3")
    void itFacesTheOpponentsMostUrgentStandingThreat(@ForAll Random random) {
        MutableBoard plain = Positions.sharp(random).toMutable();
        SearchBoard board = SearchBoard.of(plain);
        for (int step = 0; step < 6 && !plain.isOver(); step++) {
            playAny(board, plain, random);
            assertThat(board.facing()).as("%s%n%s", plain.rules(), plain).isEqualTo(mostUrgent(plain));
            for (Threat.Kind kind : Threat.Kind.values()) {
                Coverage.atLeast(100, kind.name(), board.facing().equals(Optional.of(kind)));
            }
        }
    }

    private static List<Cell> moves(SearchBoard board, int width, int height) {
        int[] moves = new int[width * height];
        return Arrays.stream(moves, 0, board.moves(moves))
                .mapToObj(move -> new Cell(move % width, move / width))
                .toList();
    }

    @Property(tries = 300, seed = "2")
    void noMoveThatHoldsAgainstAThreeIsLeftOut(@ForAll Random random) {
        Board start = Positions.sharp(random);
        MutableBoard passed = start.toMutable();
        passed.pass();
        Limits inThree = Limits.ofDepth(3);
        boolean facesThree = !passed.isOver()
                && Positions.winningCells(start, start.sideToMove()).isEmpty()
                && start.rules().restrictions().isEmpty()
                && Solver.byFours(passed.toBoard(), inThree).line().size() == 3;
        if (Coverage.atLeast(15, "a three", facesThree)) {
            List<Cell> moves = moves(SearchBoard.of(start), start.width(), start.height());
            assertThat(start.legalMoves())
                    .filteredOn(cell -> !moves.contains(cell))
                    .allMatch(cell -> Solver.byFours(start.play(cell), inThree).status() == Solution.Status.WIN);
        }
    }

    @Example
    void aLineMayBeOfAnyLength() {
        Random random = new Random(1);
        Board start = Board.empty(RuleSet.RENJU, 70);
        SearchBoard board = SearchBoard.of(start);
        MutableBoard plain = start.toMutable();
        int plies = 0;
        for (; plies < 1_100; plies++) {
            Cell cell = new Cell(random.nextInt(70), random.nextInt(70));
            if (plain.isLegal(cell) && !plain.wouldWin(plain.sideToMove(), cell)) {
                board.play(cell.x(), cell.y());
                plain.play(cell.x(), cell.y());
            } else {
                board.pass();
                plain.pass();
            }
        }
        for (; plies > 0; plies--) {
            if (plies % 100 == 0) {
                assertAlike(board, plain);
            }
            board.undo();
            plain.undo();
        }
        assertAlike(board, plain);
    }

    @Example
    void aSearchAllocatesNothing() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (RuleSet rules : List.of(RuleSet.CARO, RuleSet.RENJU)) {
            SearchBoard board =
                    SearchBoard.of(Game.start(rules, 15).playAll("h8 i9 i8 h9").board());
            int[][] lists = new int[5][15 * 15];
            assertThat(threatsMet(board, lists, 4)).isPositive();
            long before = thread.getCurrentThreadAllocatedBytes();
            threatsMet(board, lists, 4);
            // The search has over 1,500 moves. The JVM itself may take a few bytes when it compiles.
            assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(4_000);
        }
    }

    private static int threatsMet(SearchBoard board, int[][] lists, int depth) {
        int threats = board.facing().isPresent() && board.winner().isEmpty() && board.evaluate() != 0 ? 1 : 0;
        for (int i = depth == 0 ? 0 : Math.min(8, board.moves(lists[depth])); i > 0; i--) {
            board.play(lists[depth][i - 1]);
            threats += threatsMet(board, lists, depth - 1);
            board.undo();
        }
        return threats;
    }

    @Example
    void misuseChangesNothing() {
        Board start = Game.parse("caro 9x9 e5").board();
        SearchBoard board = SearchBoard.of(start);
        assertThatExceptionOfType(IllegalMoveException.class).isThrownBy(() -> board.play(4, 4));
        assertThatExceptionOfType(IllegalMoveException.class).isThrownBy(() -> board.play(9, -1));
        for (int cell : new int[] {-1, -9, 40, 81}) {
            assertThatExceptionOfType(IllegalMoveException.class).isThrownBy(() -> board.play(cell));
        }
        assertThatIllegalStateException().isThrownBy(board::undo);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.moves(new int[2]))
                .withMessageContaining("holds 2");
        assertAlike(board, start.toMutable());
        assertThat(moves(SearchBoard.of(Board.empty(RuleSet.CARO, 9)), 9, 9)).containsExactly(Cell.parse("e5"));
    }
}
