package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.FourSearch;
import io.github.caro4j.engine.internal.proof.ThreatSearch;
import io.github.caro4j.engine.internal.proof.WinningLine;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.List;

/**
 * Proves forced wins for the side to move. A claimed win holds against every legal defence, far-end blocks, counter-fours
 * and Renju fouls included.
 *
 * <p>Calls are independent and may run in parallel. Each uses at most about 50 MiB, and far less unless it is long. An
 * interrupt gives {@code UNKNOWN} and leaves the thread's flag set.
 */
public final class Solver {

    private final Budget budget;
    private final Tactics tactics;
    private final MoveOrdering ordering;

    private Solver(Board board, Limits limits) {
        budget = requireNonNull(limits, "limits is null").start(Long.MAX_VALUE);
        tactics = new Tactics(stateOf(board, budget));
        ordering = new LinearOrdering(tactics.board, LinearWeights.FITTED);
    }

    /**
     * {@return whether the side to move wins by unbroken fours (VCF)} Each of its moves threatens to win at once and
     * leaves the defender no win of its own.
     *
     * @param board the position
     * @param limits when to give up; wins of more than 500 plies are beyond any limit
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     */
    public static Solution byFours(Board board, Limits limits) {
        Solver solver = new Solver(board, limits);
        FourSearch search = new FourSearch(solver.tactics, solver.ordering, solver.budget);
        return search.solve(limits.depth().orElse(Integer.MAX_VALUE)) > 0
                ? solver.win(search.line())
                : solver.noWin(search.wasCutByDepth());
    }

    /**
     * {@return whether the side to move wins by fours and threes (VCT)} Each of its moves makes a four or a three, or
     * blocks a four, and keeps up a threat to win.
     *
     * @param board the position
     * @param limits when to give up; wins of more than 250 plies are beyond any limit
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     */
    public static Solution byThreats(Board board, Limits limits) {
        Solver solver = new Solver(board, limits);
        ThreatSearch search = new ThreatSearch(
                solver.tactics, solver.ordering, solver.budget, limits.depth().orElse(Integer.MAX_VALUE));
        int[] line = search.solve();
        return line.length > 0 ? solver.win(line) : solver.noWin(search.wasCutByDepth());
    }

    static PatternBoard stateOf(Board board, Budget budget) {
        if (requireNonNull(board, "board is null").isOver()) {
            throw new IllegalArgumentException("there is nothing to search: the game is over ("
                    + board.outcome().get() + ")");
        }
        PatternBoard state = new PatternBoard(board);
        state.legality.spendFrom(budget);
        return state;
    }

    private Solution noWin(boolean cutByDepth) {
        return new Solution(cutByDepth || budget.isSpent() ? Solution.Status.UNKNOWN : Solution.Status.NONE, List.of());
    }

    private Solution win(int[] moves) {
        return new Solution(
                Solution.Status.WIN, new WinningLine(tactics, ordering).complete(moves, tactics.board.side(), budget));
    }
}
