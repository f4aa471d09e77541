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
import io.github.caro4j.engine.internal.proof.ShortestFours;
import io.github.caro4j.engine.internal.proof.ThreatSearch;
import io.github.caro4j.engine.internal.proof.ThreatSearch.Reach;
import io.github.caro4j.engine.internal.proof.WinningLine;
import io.github.caro4j.engine.internal.search.Scout;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves forced wins for the side to move. A claimed win holds against every legal defence, far-end blocks,
 * counter-fours and Renju fouls included.
 *
 * <p>Calls are independent and may run in parallel. Each uses at most about 60 MiB, and far less unless it is long. An
 * interrupt gives {@code UNKNOWN} and leaves the thread's flag set.
 */
public final class Solver {
    /** Of the first try at a proof. The scout then gets as many, and the next try four times as many. */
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
        mostPlies = limits.depth().orElse(Integer.MAX_VALUE);
        this.board = board;
        this.first = first;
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
        return new Solver(board, null, limits).searchFours();
    }

    /**
     * {@return whether the side to move wins by unbroken fours that start with this move} Most positions have several
     * wins, and a puzzle should accept each.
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
     * {@return the win by unbroken fours with the fewest plies against the most stubborn defence} Its line shows that
     * defence. Until a win is known to be the shortest, the answer is {@code UNKNOWN}.
     *
     * @param board the position
     * @param limits as for {@link #byFours(Board, Limits)}
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     * @since 1.1
     */
    public static Solution shortestByFours(Board board, Limits limits) {
        Solver solver = new Solver(board, null, limits);
        FourSearch search = new FourSearch(solver.tactics, solver.ordering, solver.budget);
        int[] line = new ShortestFours(solver.tactics, search, solver.budget).solve(solver.mostPlies);
        return line.length > 0 ? solver.win(line) : solver.noWin(search.wasCutByDepth());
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
        return new Solver(board, null, limits).searchThreats(Reach.THREES);
    }

    /**
     * {@return whether the side to move wins by threats of any kind} Beyond those of {@link #byThreats}, it plays quiet
     * moves that threaten a win by fours. It finds more wins, and takes much longer to answer {@code NONE}.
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
        FourSearch search = new FourSearch(tactics, ordering, budget);
        if (first != null) {
            search.startWith(tactics.board.indexOf(first));
        }
        return search.solve(mostPlies) > 0 ? win(search.line()) : noWin(search.wasCutByDepth());
    }

    /** Nearly every win is within the narrower reach, but only the wider can rule one out. */
    private Solution searchAllThreats() {
        // Most problems are settled by the first try, which therefore loads no network.
        ThreatSearch search = threatSearch(Reach.QUIET, ordering);
        Scout scout = null;
        for (long nodes = FIRST_NODES; budget.resume(); nodes *= 4) {
            budget.pauseAfter(nodes);
            int[] line = search.solve();
            boolean finished = !budget.isSpent();
            boolean mayGoOn = budget.resume();
            if (line.length > 0 || finished) {
                return line.length > 0 ? win(line) : searchThreats(Reach.ALL);
            }
            if (mayGoOn) {
                scout = scout == null
                        ? new Scout(tactics.board, Evaluators.shipped(true).of(board, tactics.board), first)
                        : scout;
                budget.pauseAfter(nodes);
                scout.search(budget);
                search = threatSearch(Reach.QUIET, scout.evaluator);
                search.follow(scout::winningMove, scout.evaluator::value);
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
        ThreatSearch search = new ThreatSearch(tactics, order, budget, mostPlies, reach);
        if (first != null) {
            search.startWith(tactics.board.indexOf(first));
        }
        return search;
    }

    private Solution noWin(boolean cutByDepth) {
        // The searches have a limit of their own, and may have been cut by that and not by the caller's.
        boolean withinDepth = !budget.isSpent() && (!cutByDepth || mostPlies <= PatternBoard.MAX_PLY / 2);
        return new Solution(
                cutByDepth || budget.isSpent() ? Solution.Status.UNKNOWN : Solution.Status.NONE,
                List.of(),
                budget.nodes(),
                withinDepth);
    }

    private Solution win(int[] moves) {
        List<Cell> line = new WinningLine(tactics, ordering).complete(moves, tactics.board.side(), budget);
        return tactics.board.legality.metUndecidedMove()
                ? noWin(false)
                : new Solution(Solution.Status.WIN, line, budget.nodes(), false);
    }
}
