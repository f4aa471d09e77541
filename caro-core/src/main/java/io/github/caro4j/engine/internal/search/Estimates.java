package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * The values of positions without a search. An evaluation tends to misjudge a move alike wherever in the tree it is
 * played, so the errors that searches have shown are added back, by each of the last two moves (correction history).
 */
final class Estimates {
    private static final int MOST = 8192;
    private static final int LARGEST_ERROR = 140;
    private static final int DEPTH_OF_FULL_WEIGHT = 7 * Search.PLY;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final SharedState shared;

    /** By how many moves ago, side to move and cell. */
    private final int[] errors;

    // By ply: the estimate that was noted there, and the board's stamp at the time.
    private final int[] noted = new int[PatternBoard.MAX_PLY];
    private final long[] stamps = new long[noted.length];

    /** The board must be at its start. */
    Estimates(PatternBoard board, Evaluator evaluator, SharedState shared) {
        this.board = board;
        this.evaluator = evaluator;
        this.shared = shared;
        errors = new int[4 * board.geometry.size];
        noted[0] = evaluator.value();
    }

    int ofPosition() {
        return evaluator.value()
                + shared.params().of(SearchParam.TEMPO)
                + (errors[slot(1)] + errors[slot(2)]) * shared.params().of(SearchParam.CORRECTION) / 1024
                + Mixer.noise(board.key() ^ shared.salt(), shared.noise());
    }

    /** How far above beta an estimate must be to need no search of this depth. */
    int futilityMargin(int depth, boolean answering) {
        int sixteenths = shared.params().of(SearchParam.FUTILE_STEP) * Math.max(0, depth) / Search.PLY
                + (answering ? shared.params().of(SearchParam.FUTILE_ANSWER) : 0);
        return evaluator.risk() * sixteenths / 16;
    }

    /** Notes this position's estimate, and tells whether it is above the mover's last one on the way here. */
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

    /** A search of this depth has found the position better than its estimate by so much. */
    void learn(int error, int depth) {
        int weight = Search.PLY + Math.min(DEPTH_OF_FULL_WEIGHT, depth);
        int step = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error)) * weight / Search.PLY;
        for (int ago = 1; ago <= 2; ago++) {
            errors[slot(ago)] += step - errors[slot(ago)] * Math.abs(step) / MOST;
        }
    }

    private int slot(int ago) {
        return (2 * (ago - 1) + board.side()) * board.geometry.size + board.moveAgo(ago);
    }
}
