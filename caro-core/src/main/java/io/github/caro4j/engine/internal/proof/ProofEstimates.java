package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import java.util.function.IntSupplier;

/**
 * Gives an attacking move that has not been searched its first proof number, which estimates the work that its proof
 * will take. A bad estimate slows the search down, but cannot make a proof wrong.
 */
final class ProofEstimates {
    /** Where the hint search suggests a move, every other move starts with at least this proof number. */
    private static final int AGAINST_A_HINT = 10_000;

    // Proof numbers double for each VALUE_STEP by which the attacker's evaluation is below PROMISING_VALUE.
    private static final int PROMISING_VALUE = 750;
    private static final int VALUE_STEP = 300;
    private static final int MOST_DOUBLINGS = 4;

    private final PatternBoard board;
    private IntSupplier hints = () -> PatternBoard.NO_CELL;
    private IntSupplier values = () -> PROMISING_VALUE;
    private int doublings;

    // These arrays are indexed by the plies of the current line. They hold the suggested move, whether the attacker had
    // to block a four, and the attacker's last move that was not such a block.
    private final int[] hinted = new int[PatternBoard.MAX_PLY];
    private final boolean[] blocking = new boolean[PatternBoard.MAX_PLY];
    private final int[] lastAttacks = new int[PatternBoard.MAX_PLY];

    /**
     * Holds, for each attacking move, the move that last won after it. That move often beats the other defences too
     * (the killer heuristic).
     */
    private final int[] killers;

    ProofEstimates(PatternBoard board) {
        this.board = board;
        killers = new int[board.geometry.size];
    }

    /** Takes a suggested move and an evaluation from these suppliers, at each position of the attacker. */
    void follow(IntSupplier winningMoves, IntSupplier valuesForMover) {
        hints = winningMoves;
        values = valuesForMover;
    }

    /** Must be called at each position of the attacker, before {@link #of} is asked about its moves. */
    void enter() {
        int ply = board.ply();
        hinted[ply] = hints.getAsInt();
        blocking[ply] = board.count(board.side() ^ 1, Kind.WIN) > 0;
        lastAttacks[ply] = ply >= 2 && blocking[ply - 2] ? lastAttacks[ply - 2] : board.moveAgo(2);
        doublings = Math.max(0, Math.min(MOST_DOUBLINGS, (PROMISING_VALUE - values.getAsInt()) / VALUE_STEP));
    }

    /**
     * Returns the first proof number of a move. A quiet move gets a larger number. So does a move deep in the tree,
     * because each four leaves only one reply, and an endless series of fours would otherwise seem to cost nothing.
     *
     * @param gap how far the move's ordering score is below the best move's
     */
    long of(int move, int gap) {
        int ply = board.ply();
        if (hinted[ply] != PatternBoard.NO_CELL) {
            return move == hinted[ply] ? 1 : AGAINST_A_HINT + gap;
        }
        if (move == killers[lastAttacks[ply]]) {
            return 1;
        }
        boolean quiet = Combination.bestShape(board.shapes(board.side(), move)) < Shape.OPEN_THREE;
        long unit = 5L * MoveOrdering.SCALE;
        return (((quiet ? 4L : 2L) + ply / 4) << doublings) * (unit + gap) * (unit + gap) / (unit * unit);
    }

    /** Notes that the move wins the current position. {@link #enter} must have been called for that position. */
    void learn(int move) {
        if (!blocking[board.ply()]) {
            killers[lastAttacks[board.ply()]] = move;
        }
    }

    /** Returns whether the attacker's last move was the suggested one. The attacker must be to move. */
    boolean followedHint() {
        return hinted[board.ply() - 2] == board.moveAgo(2);
    }
}
