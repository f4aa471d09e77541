package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.ThreatSearch;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import net.jqwik.api.Example;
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
                .isEqualTo(PlainFours.winsByFours(board, plies));
        assertThat(solution.line().size()).isLessThanOrEqualTo(plies);
        Coverage.atLeast(60, "a win of several moves", solution.line().size() > 1);
        if (Coverage.atLeast(150, "no win", solution.status() == Solution.Status.NONE)) {
            assertThat(PlainFours.winsByFours(board, 11))
                    .as("%s%n%s", board.rules(), board)
                    .isFalse();
        }
    }

    @Property(tries = 500, seed = "4")
    void theShortestWinIsAsShortAsAPlainSearchFinds(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Solution solution = Solver.shortestByFours(board, AMPLE.withDepth(9));
        assertThat(solution.status() == Solution.Status.WIN)
                .isEqualTo(Solver.byFours(board, AMPLE.withDepth(9)).status() == Solution.Status.WIN);
        int plies = solution.line().size();
        if (Coverage.atLeast(15, "a win of three fours or more", plies > 3) || plies > 0) {
            String where = board.rules() + "\n" + board + "\n" + solution;
            assertThat(Positions.playOut(board, solution.line()).winner())
                    .as(where)
                    .contains(board.sideToMove());
            assertThat(PlainFours.winsByFours(board, plies)).as(where).isTrue();
            assertThat(plies > 1 && PlainFours.winsByFours(board, plies - 2))
                    .as(where)
                    .isFalse();
        }
    }

    @Property(tries = 250, seed = "5")
    void everyWinningFirstFourIsAcceptedAndNoOtherMove(@ForAll Random random) {
        Board board = Positions.sharp(random);
        int winning = 0;
        for (Cell first : board.legalMoves()) {
            Solution solution = Solver.byFours(board, first, AMPLE.withDepth(5));
            assertThat(solution.status() == Solution.Status.WIN)
                    .as("%s %s%n%s", board.rules(), first, board)
                    .isEqualTo(board.wouldWin(board.sideToMove(), first)
                            || PlainFours.holds(board.play(first), board.sideToMove(), 3, new HashMap<>()));
            if (solution.status() == Solution.Status.WIN) {
                winning++;
                assertThat(solution.line()).startsWith(first);
                assertThat(Positions.playOut(board, solution.line()).winner()).contains(board.sideToMove());
                assertThat(Solver.prove(board, first, AMPLE.withDepth(5)).line())
                        .startsWith(first);
            }
        }
        Coverage.atLeast(30, "several answers", winning > 1);
    }

    @Property(tries = 400, seed = "6")
    void aProvenWinHoldsAgainstEveryDefence(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Limits limits = Limits.ofNodes(3_000).withDepth(7);
        Solution solution = random.nextInt(4) > 0
                ? Solver.prove(board, limits)
                : Solver.prove(board, Samples.pick(random, board.legalMoves()), limits);
        if (Coverage.atLeast(70, "a win", solution.status() == Solution.Status.WIN)) {
            assertThat(solution.line().size()).isLessThanOrEqualTo(7);
            assertWinsAgainstEveryDefence(board, solution, 7, new HashSet<>());
        }
    }

    @Property(tries = 300, seed = "7")
    void falseHintsNeitherMakeAWinNorHideOne(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Budget budget = new Budget(Long.MAX_VALUE, 10_000);
        Tactics tactics = new Tactics(PatternBoard.forSearch(board, budget));
        MoveOrdering ordering = new LinearOrdering(tactics.board, LinearWeights.FITTED);
        ThreatSearch search = new ThreatSearch(tactics, ordering, budget, 5, ThreatSearch.Reach.ALL, null);
        search.follow(
                () -> tactics.board.nextEmpty(random.nextInt(tactics.board.geometry.size)),
                () -> random.nextInt(4_000) - 2_000);
        boolean won = search.solve().length > 0;
        Solution.Status plain =
                Solver.prove(board, Limits.ofNodes(10_000).withDepth(5)).status();
        if (Coverage.atLeast(30, "a win", won)) {
            assertThat(plain).isEqualTo(Solution.Status.WIN);
        } else if (!budget.isSpent()) {
            assertThat(plain).isNotEqualTo(Solution.Status.WIN);
        }
    }

    @Example
    void aQuietMoveWinsWhereNoThreeDoes() {
        Board board = Game.parse("renju 6x6 c5 a3 d5 c1 b4 a6 d4 b3 c3 a2").board();
        assertThat(Solver.byThreats(board, AMPLE).status()).isEqualTo(Solution.Status.NONE);
        assertWinsAgainstEveryDefence(board, Solver.prove(board, AMPLE), 25, new HashSet<>());
    }

    @Example
    void theShortestWinCanBeMuchShorterThanTheFirstFound() {
        Board board = Game.parse("caro 15x15 h8 j8 i9 j10 j9 k9 i7 i11 l8 g9 h7 i8 g7 j7 h6 h9 i5 f8")
                .board();
        assertThat(Solver.shortestByFours(board, AMPLE).line()).hasSize(9);
        assertThat(Solver.shortestByFours(board, AMPLE.withDepth(7)).status()).isEqualTo(Solution.Status.UNKNOWN);
    }

    @Example
    void aLineDefendsWhereThePlayIsEvenIfNothingHolds() {
        Board board = Samples.position(RuleSet.FREESTYLE, 15, "g8 h8 i6 i7", "a15 o15 o1 m15", Side.X);
        for (Solution solution :
                List.of(Solver.byThreats(board, Limits.ofNodes(5_000)), Solver.prove(board, Cell.parse("i8"), AMPLE))) {
            assertThat(solution.line())
                    .isNotEmpty()
                    .allMatch(cell -> Math.abs(cell.x() - 8) <= 4 && Math.abs(cell.y() - 7) <= 4);
        }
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
            assertThat(solution.status() == Solution.Status.NONE && PlainFours.winsByFours(board, 7))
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
                        : Solver.prove(next, AMPLE.withDepth(plies - 2));
                assertWinsAgainstEveryDefence(next, rest, plies - 2, done);
            }
        }
    }

    @Property(tries = 300, seed = "3")
    void aLimitThatRunsOutNeverGivesNone(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Limits tight =
                random.nextBoolean() ? Limits.ofNodes(1 + random.nextInt(5)) : AMPLE.withDepth(1 + random.nextInt(5));
        for (BiFunction<Board, Limits, Solution> solver : List.<BiFunction<Board, Limits, Solution>>of(
                Solver::byFours, Solver::byThreats, Solver::shortestByFours)) {
            Solution.Status full = solver.apply(board, Limits.ofNodes(5_000)).status();
            if (Coverage.atLeast(400, "decided", full != Solution.Status.UNKNOWN)) {
                assertThat(solver.apply(board, tight).status()).isIn(full, Solution.Status.UNKNOWN);
            }
        }
    }
}
