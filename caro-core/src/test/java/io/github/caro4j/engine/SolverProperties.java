package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Side;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The checks here use the boards alone, and share no code with the solver. */
@StatisticsReport(onFailureOnly = true)
class SolverProperties {
    private static final Limits AMPLE = Limits.ofNodes(200_000);

    @Property(tries = 600, seed = "1")
    void byFoursAgreesWithAPlainSearch(@ForAll Random random) {
        Board board = Positions.sharp(random);
        int plies = 1 + random.nextInt(8);
        Solution solution = Solver.byFours(board, AMPLE.withDepth(plies));
        assertThat(solution.status() == Solution.Status.WIN)
                .as("%s %d%n%s", board.rules(), plies, board)
                .isEqualTo(winsByFours(board, plies));
        assertThat(solution.line().size()).isLessThanOrEqualTo(plies);
        Coverage.atLeast(60, "a win of several moves", solution.line().size() > 1);
        if (Coverage.atLeast(150, "no win", solution.status() == Solution.Status.NONE)) {
            assertThat(winsByFours(board, 11))
                    .as("%s%n%s", board.rules(), board)
                    .isFalse();
        }
    }

    private static boolean winsByFours(Board board, int plies) {
        return winsByFours(board, plies, new HashMap<>());
    }

    /** Within one search, a board's stones tell how many plies are left. */
    private static boolean winsByFours(Board board, int plies, Map<Board, Boolean> known) {
        if (!known.containsKey(board)) {
            known.put(board, searchFours(board, plies, known));
        }
        return known.get(board);
    }

    private static boolean searchFours(Board board, int plies, Map<Board, Boolean> known) {
        Side attacker = board.sideToMove();
        if (!Positions.winningCells(board, attacker).isEmpty()) {
            return true;
        }
        return plies >= 3
                && board.legalMoves().stream()
                        .map(board::play)
                        .filter(next -> !Positions.winningCells(next, attacker).isEmpty())
                        .anyMatch(next -> next.legalMoves().stream()
                                .map(next::play)
                                .allMatch(reply -> !reply.isOver() && winsByFours(reply, plies - 2, known)));
    }

    @Property(tries = 1200, seed = "2")
    void aWinByThreatsHoldsAgainstEveryDefence(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Solution solution = Solver.byThreats(board, Limits.ofNodes(2_000).withDepth(9));
        Coverage.atLeast(50, "a long win", solution.line().size() > 3);
        if (Coverage.atLeast(200, "a win", solution.status() == Solution.Status.WIN)) {
            assertThat(solution.line().size()).isLessThanOrEqualTo(9);
            assertWinsAgainstEveryDefence(board, solution, 9, new HashSet<>());
        } else {
            assertThat(solution.line()).isEmpty();
            assertThat(solution.status() == Solution.Status.NONE && winsByFours(board, 7))
                    .isFalse();
        }
    }

    private static void assertWinsAgainstEveryDefence(Board board, Solution solution, int plies, Set<Board> done) {
        Supplier<String> where = () -> board.rules() + "\n" + board + "\n" + solution;
        assertThat(solution.status()).as(where).isEqualTo(Solution.Status.WIN);
        assertThat(Positions.playOut(board, solution.line()).winner()).as(where).contains(board.sideToMove());
        Board attacked = board.play(solution.line().get(0));
        for (Cell defence : attacked.legalMoves()) {
            Board next = attacked.play(defence);
            assertThat(next.isOver()).as(where).isFalse();
            if (Positions.winningCells(next, board.sideToMove()).isEmpty() && done.add(next)) {
                Solution byFours = Solver.byFours(next, AMPLE.withDepth(plies - 2));
                Solution rest = byFours.status() == Solution.Status.WIN
                        ? byFours
                        : Solver.byThreats(next, AMPLE.withDepth(plies - 2));
                assertWinsAgainstEveryDefence(next, rest, plies - 2, done);
            }
        }
    }

    @Property(tries = 300, seed = "3")
    void aLimitThatRunsOutNeverGivesNone(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Limits tight =
                random.nextBoolean() ? Limits.ofNodes(1 + random.nextInt(5)) : AMPLE.withDepth(1 + random.nextInt(5));
        for (BiFunction<Board, Limits, Solution> solver :
                List.<BiFunction<Board, Limits, Solution>>of(Solver::byFours, Solver::byThreats)) {
            Solution.Status full = solver.apply(board, Limits.ofNodes(5_000)).status();
            if (Coverage.atLeast(400, "decided", full != Solution.Status.UNKNOWN)) {
                assertThat(solver.apply(board, tight).status()).isIn(full, Solution.Status.UNKNOWN);
            }
        }
    }
}
