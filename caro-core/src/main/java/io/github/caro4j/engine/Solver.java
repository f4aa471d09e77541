package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.Evaluators;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.FourSearch;
import io.github.caro4j.engine.internal.proof.ThreatSearch;
import io.github.caro4j.engine.internal.proof.ThreatSearch.Reach;
import io.github.caro4j.engine.internal.proof.WinningLine;
import io.github.caro4j.engine.internal.search.HintSearch;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves forced wins for the side to move. A win that a solver reports holds against every legal defence. That includes
 * the defender's own fours, Caro's blocks beyond the end of a run, and Renju's fouls.
 *
 * <p>Calls are independent of each other, and may run in parallel. A long call uses up to about 60 MiB, and a short one
 * far less. If the thread is interrupted, the call returns {@code UNKNOWN} and leaves the interrupt flag set.
 */
public final class Solver {
    /**
     * The nodes for the first try at a proof. The hint search then gets as many, and each later round gets four times
     * more.
     */
    private static final long FIRST_NODES = 20_000;

    private final Board board;
    private final Budget budget;
    private final Tactics tactics;
    private final MoveOrdering ordering;
    private final int mostPlies;
    private final @Nullable Cell first;

    private Solver(Board board, @Nullable Cell first, Limits limits) {
        budget = requireNonNull(limits, "limits is null").start(Long.MAX_VALUE);
        tactics = new Tactics(PatternBoard.forSearch(board, budget));
        ordering = new LinearOrdering(tactics.board, LinearWeights.FITTED);
        mostPlies = limits.mostDepth();
        this.board = board;
        this.first = first;
    }

    /**
     * {@return whether the side to move wins by unbroken fours (VCF)} Every move of the attacker must threaten to win
     * at once, and must leave the defender without a winning cell.
     *
     * @param board the position
     * @param limits when to give up; a win of more than 500 plies is never found
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     */
    public static Solution byFours(Board board, Limits limits) {
        return new Solver(board, null, limits).searchFours();
    }

    /**
     * {@return whether the side to move wins by unbroken fours that start with this move} Most won positions have
     * several winning moves, and this method lets a puzzle accept each of them.
     *
     * @param board the position before the move
     * @param first the first move of the line
     * @param limits as for {@link #byFours(Board, Limits)}
     * @throws io.github.caro4j.IllegalMoveException if the move is not legal, as none is once the game is over
     * @throws IllegalArgumentException if the engine cannot play the rules
     * @since 1.1
     */
    public static Solution byFours(Board board, Cell first, Limits limits) {
        return new Solver(board, checked(board, first), limits).searchFours();
    }

    /**
     * {@return the win by unbroken fours with the fewest plies against the most stubborn defence} The solution's line
     * shows that defence. Until a win is known to be the shortest, the answer is {@code UNKNOWN}.
     *
     * @param board the position
     * @param limits as for {@link #byFours(Board, Limits)}
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @since 1.1
     */
    public static Solution shortestByFours(Board board, Limits limits) {
        Solver solver = new Solver(board, null, limits);
        FourSearch search = new FourSearch(solver.tactics, solver.ordering, solver.budget, null);
        int[] line = search.shortestLine(solver.mostPlies);
        return line.length > 0 ? solver.win(line) : solver.noWin(search.wasCutByDepth());
    }

    /**
     * {@return whether the side to move wins by fours and threes (VCT)} Every move of the attacker must make a four,
     * make a three or block a four, and must keep up a threat to win.
     *
     * @param board the position
     * @param limits when to give up; a win of more than 250 plies is never found
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     */
    public static Solution byThreats(Board board, Limits limits) {
        return new Solver(board, null, limits).searchThreats(Reach.THREES);
    }

    /**
     * {@return whether the side to move wins by threats of any kind} The attacker may play the moves of
     * {@link #byThreats}, and also quiet moves that threaten a win by fours. This method therefore finds more wins, but
     * takes much longer to answer {@code NONE}.
     *
     * @param board the position
     * @param limits as for {@link #byThreats}
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @since 1.1
     */
    public static Solution prove(Board board, Limits limits) {
        return new Solver(board, null, limits).searchAllThreats();
    }

    /**
     * {@return whether the side to move wins as by {@link #prove(Board, Limits)}, starting with this move}
     *
     * @param board the position before the move
     * @param first the first move of the line
     * @param limits as for {@link #byThreats}
     * @throws io.github.caro4j.IllegalMoveException if the move is not legal, as none is once the game is over
     * @throws IllegalArgumentException if the engine cannot play the rules
     * @since 1.1
     */
    public static Solution prove(Board board, Cell first, Limits limits) {
        return new Solver(board, checked(board, first), limits).searchAllThreats();
    }

    private static Cell checked(Board board, Cell move) {
        requireNonNull(board, "board is null").play(move);
        return move;
    }

    private Solution searchFours() {
        FourSearch search = new FourSearch(tactics, ordering, budget, first);
        return search.solve(mostPlies) > 0 ? win(search.line()) : noWin(search.wasCutByDepth());
    }

    /**
     * Searches for a win by any threats. Nearly every win is within the reach {@code QUIET}, so that is tried first, in
     * rounds that alternate with the hint search. Only the reach {@code ALL} can rule a win out.
     */
    private Solution searchAllThreats() {
        // Most problems are decided in the first round, so that round does not wait for a network to load.
        ThreatSearch search = threatSearch(Reach.QUIET, ordering);
        HintSearch hints = null;
        for (long nodes = FIRST_NODES; budget.resume(); nodes *= 4) {
            budget.pauseAfter(nodes);
            int[] line = search.solve();
            boolean finished = !budget.isSpent();
            boolean mayGoOn = budget.resume();
            if (line.length > 0 || finished) {
                return line.length > 0 ? win(line) : searchThreats(Reach.ALL);
            }
            if (mayGoOn) {
                hints = hints == null
                        ? new HintSearch(tactics.board, Evaluators.shipped(true).of(board, tactics.board), first)
                        : hints;
                budget.pauseAfter(nodes);
                hints.search(budget);
                search = threatSearch(Reach.QUIET, hints.evaluator);
                search.follow(hints::winningMove, hints.evaluator::value);
            }
        }
        return noWin(false);
    }

    private Solution searchThreats(Reach reach) {
        ThreatSearch search = threatSearch(reach, ordering);
        int[] line = search.solve();
        return line.length > 0 ? win(line) : noWin(search.wasCutByDepth());
    }

    private ThreatSearch threatSearch(Reach reach, MoveOrdering order) {
        return new ThreatSearch(tactics, order, budget, mostPlies, reach, first);
    }

    private Solution noWin(boolean cutByDepth) {
        // The searches have a depth limit of their own. If that limit cut a line off, a win within the caller's depth
        // is not ruled out.
        boolean withinDepth = !budget.isSpent() && (!cutByDepth || mostPlies <= PatternBoard.MAX_PLY / 2);
        Solution.Status status = cutByDepth || budget.isSpent() ? Solution.Status.UNKNOWN : Solution.Status.NONE;
        return finish(status, List.of(), withinDepth);
    }

    private Solution win(int[] moves) {
        List<Cell> line =
                new WinningLine(tactics.board, tactics, ordering).complete(moves, tactics.board.side(), budget);
        return tactics.board.legality.metUndecidedMove() ? noWin(false) : finish(Solution.Status.WIN, line, false);
    }

    private Solution finish(Solution.Status status, List<Cell> line, boolean noWinWithinDepth) {
        tactics.board.recycle();
        return new Solution(status, line, budget.nodes(), noWinWithinDepth);
    }
}
