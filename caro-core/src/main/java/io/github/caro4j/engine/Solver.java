package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.eval.LinearOrdering;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.proof.FourSearch;
import io.github.caro4j.engine.internal.proof.ThreatSearch;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Proves forced wins for the side to move. A claimed win holds against every legal defence, far-end blocks, counter-fours
 * and Renju fouls included.
 *
 * <p>Calls are independent and may run in parallel. Each uses at most about 50 MiB, and far less unless it is long. An
 * interrupt gives {@code UNKNOWN} and leaves the thread's flag set.
 */
public final class Solver {
    private static final int NODES_TO_COMPLETE = 2_000;

    private Solver() {}

    /**
     * {@return whether the side to move wins by unbroken fours (VCF)} Each of its moves threatens to win at once and
     * leaves the defender no win of its own.
     *
     * @param board the position
     * @param limits when to give up; wins of more than 500 plies are beyond any limit
     * @throws IllegalArgumentException if the game is over, or the engine cannot play the rules
     */
    public static Solution byFours(Board board, Limits limits) {
        Budget budget = requireNonNull(limits, "limits is null").start(Long.MAX_VALUE);
        PatternBoard state = stateOf(board);
        FourSearch search = new FourSearch(new Tactics(state), new LinearOrdering(state, LinearWeights.FITTED), budget);
        return search.solve(limits.depth().orElse(Integer.MAX_VALUE)) > 0
                ? win(board, state, search.line())
                : noWin(budget.isSpent() || search.wasCutByDepth());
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
        Budget budget = requireNonNull(limits, "limits is null").start(Long.MAX_VALUE);
        PatternBoard state = stateOf(board);
        ThreatSearch search = new ThreatSearch(
                new Tactics(state),
                new LinearOrdering(state, LinearWeights.FITTED),
                budget,
                limits.depth().orElse(Integer.MAX_VALUE));
        int[] line = search.solve();
        return line.length > 0 ? win(board, state, line) : noWin(budget.isSpent() || search.wasCutByDepth());
    }

    static PatternBoard stateOf(Board board) {
        if (requireNonNull(board, "board is null").isOver()) {
            throw new IllegalArgumentException("there is nothing to search: the game is over ("
                    + board.outcome().get() + ")");
        }
        return new PatternBoard(board);
    }

    private static Solution noWin(boolean cutShort) {
        return new Solution(cutShort ? Solution.Status.UNKNOWN : Solution.Status.NONE, List.of());
    }

    /** The searches stop at a four that nothing blocks. The last two moves are found on the real board. */
    private static Solution win(Board start, PatternBoard state, int[] moves) {
        List<Cell> line = new ArrayList<>();
        Board board = start;
        for (int ply = 0; !board.isOver(); ply++) {
            line.add(ply < moves.length ? state.cellAt(moves[ply]) : lastStand(board, start.sideToMove()));
            board = board.play(line.get(ply));
        }
        return new Solution(Solution.Status.WIN, line);
    }

    /** Carries a search's line on to the win, if a short look finds it. */
    static List<Cell> completed(Board start, List<Cell> moves, Side winner) {
        List<Cell> line = new ArrayList<>(moves);
        Board board = start;
        for (Cell move : moves) {
            board = board.play(move);
        }
        if (!board.isOver() && board.sideToMove() != winner) {
            Threats threats = Threats.of(board);
            Cell reply = Stream.of(threats.winningCells(winner), threats.fours(winner), board.legalMoves())
                    .flatMap(List::stream)
                    .filter(board::isLegal)
                    .findFirst()
                    .get();
            line.add(reply);
            board = board.play(reply);
        }
        if (!board.isOver()) {
            line.addAll(byThreats(board, Limits.ofNodes(NODES_TO_COMPLETE)).line());
        }
        return line;
    }

    /** The attacker's winning cell, which the defender takes too if it may. */
    private static Cell lastStand(Board board, Side attacker) {
        List<Cell> legal = board.legalMoves();
        return legal.stream()
                .filter(cell -> board.wouldWin(attacker, cell))
                .findFirst()
                .orElse(legal.get(0));
    }
}
