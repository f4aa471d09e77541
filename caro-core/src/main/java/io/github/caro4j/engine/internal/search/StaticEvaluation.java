package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Gives the search its static evaluations, with correction history. The evaluator tends to misjudge a move in the same
 * way wherever in the tree the move is played. So this class remembers the errors that searches have shown after each
 * move, and corrects the evaluation by the errors of the last two moves.
 */
final class StaticEvaluation {
    private static final int MOST = 8192;
    private static final int LARGEST_ERROR = 140;
    private static final int DEPTH_OF_FULL_WEIGHT = 7 * Search.PLY;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final SharedState shared;

    /** The learnt errors. See {@link #slot} for the index. */
    private final int[] errors;

    // These arrays hold the evaluation that was noted at each ply, and the board's stamp at that time.
    private final int[] noted = new int[PatternBoard.MAX_PLY];
    private final long[] stamps = new long[noted.length];

    /** The board must be at its start. */
    StaticEvaluation(PatternBoard board, Evaluator evaluator, SharedState shared) {
        this.board = board;
        this.evaluator = evaluator;
        this.shared = shared;
        errors = new int[4 * board.geometry.size];
        noted[0] = evaluator.value();
    }

    /** Returns the corrected evaluation of the current position, for the side to move. */
    int ofPosition() {
        return evaluator.value()
                + shared.params().of(SearchParam.TEMPO)
                + (errors[slot(1)] + errors[slot(2)]) * shared.params().of(SearchParam.CORRECTION) / 1024
                + Mixer.noise(board.key() ^ shared.salt(), shared.noise());
    }

    /** Returns how far above beta the evaluation must be for a node of this depth to be cut off without a search. */
    int futilityMargin(int depth, boolean answering) {
        int sixteenths = shared.params().of(SearchParam.FUTILITY_STEP) * Math.max(0, depth) / Search.PLY
                + (answering ? shared.params().of(SearchParam.FUTILITY_ANSWER) : 0);
        return evaluator.risk() * sixteenths / 16;
    }

    /**
     * Notes the current position's evaluation. Returns whether it is higher than the last one that was noted for the
     * same side in this line.
     */
    boolean improves(int estimate) {
        int ply = board.ply();
        noted[ply] = estimate;
        stamps[ply] = board.stamp(ply);
        int before = ply - 2;
        while (before >= 0 && stamps[before] != board.stamp(before)) {
            before -= 2;
        }
        return before < 0 || estimate > noted[before];
    }

    /** Learns from a search of this depth, whose result was {@code error} above the static evaluation. */
    void learn(int error, int depth) {
        int weight = Search.PLY + Math.min(DEPTH_OF_FULL_WEIGHT, depth);
        int step = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error)) * weight / Search.PLY;
        for (int ago = 1; ago <= 2; ago++) {
            errors[slot(ago)] += step - errors[slot(ago)] * Math.abs(step) / MOST;
        }
    }

    /** Returns the index for the side to move and for the move that was played one or two plies ago. */
    private int slot(int ago) {
        return (2 * (ago - 1) + board.side()) * board.geometry.size + board.moveAgo(ago);
    }
}
