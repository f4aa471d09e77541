package io.github.caro4j.engine.internal.proof;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import java.util.function.IntSupplier;

/** Guesses the proof numbers of attacks that have not been searched. No proof rests on a guess. */
final class Efforts {
    /** The least effort of the other moves where there is a hint. */
    private static final int AGAINST_A_HINT = 10_000;

    // Efforts double for each step by which the attacker's value falls short of a promising one.
    private static final int PROMISING_VALUE = 750;
    private static final int VALUE_STEP = 300;
    private static final int MOST_DOUBLINGS = 4;

    private final PatternBoard board;
    private IntSupplier hints = () -> PatternBoard.NO_CELL;
    private IntSupplier values = () -> PROMISING_VALUE;
    private int doublings;

    // By ply, on the way to the present position: the hint, whether a four had to be blocked, and the attacker's last
    // move that was no such block.
    private final int[] hinted = new int[PatternBoard.MAX_PLY];
    private final boolean[] blocking = new boolean[PatternBoard.MAX_PLY];
    private final int[] lastAttacks = new int[PatternBoard.MAX_PLY];

    /** By attack: the move that last won after it. It tends to beat the other defences too (the killer heuristic). */
    private final int[] killers;

    Efforts(PatternBoard board) {
        this.board = board;
        killers = new int[board.geometry.size];
    }

    void follow(IntSupplier winningMoves, IntSupplier valuesForMover) {
        hints = winningMoves;
        values = valuesForMover;
    }

    /** Prepares for the moves of the present position, where the attacker is to move. */
    void enter() {
        int ply = board.ply();
        hinted[ply] = hints.getAsInt();
        blocking[ply] = board.count(board.side() ^ 1, Kind.WIN) > 0;
        lastAttacks[ply] = ply >= 2 && blocking[ply - 2] ? lastAttacks[ply - 2] : board.moveAgo(2);
        doublings = Math.max(0, Math.min(MOST_DOUBLINGS, (PROMISING_VALUE - values.getAsInt()) / VALUE_STEP));
    }

    /**
     * More for a quiet move, and more the deeper it comes: a run of fours leaves one reply each, and would seem free.
     *
     * @param gap how far the move's ordering score trails the best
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

    /** The move wins the present position, which has been entered. */
    void learn(int move) {
        if (!blocking[board.ply()]) {
            killers[lastAttacks[board.ply()]] = move;
        }
    }

    /** Whether the attacker's last move was a hint. The attacker must be to move. */
    boolean followedHint() {
        return hinted[board.ply() - 2] == board.moveAgo(2);
    }
}
