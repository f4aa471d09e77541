package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Gives the search its static evaluations, corrected by the {@link CorrectionHistory}. A search meets about a third of
 * its positions again, so the evaluator's answers are kept in the transposition table.
 */
final class StaticEvaluation {
    /** A stored value has this offset added, so that 0 can mean that it is unknown. A larger value is not stored. */
    private static final int OFFSET = 1 << 11;

    private static final int RISK_BITS = 5;

    /** The risk is stored as its logarithm in quarters of a doubling, less this offset. The least risk becomes 1. */
    private static final int RISK_OFFSET = 11;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final SharedState shared;

    /** The evaluator's value and risk for the position at each ply, in the form in which the table stores them. */
    private final int[] known = new int[PatternBoard.MAX_PLY];

    StaticEvaluation(PatternBoard board, Evaluator evaluator, SharedState shared) {
        this.board = board;
        this.evaluator = evaluator;
        this.shared = shared;
    }

    /** The search calls this after each move, with what the table has stored for the new position, or with 0. */
    void enter(int stored) {
        known[board.ply()] = stored;
    }

    /**
     * Returns what is known of the current position in 17 bits: the value in the high 12, and the risk in the low 5.
     */
    int toStore() {
        return known[board.ply()];
    }

    /** Returns the corrected evaluation of the current position, for the side to move. */
    int ofPosition() {
        int value = (toStore() >>> RISK_BITS) - OFFSET;
        if (value == -OFFSET) {
            value = evaluator.value();
            known[board.ply()] |= Math.abs(value) < OFFSET ? (value + OFFSET) << RISK_BITS : 0;
        }
        return value
                + shared.params().of(SearchParam.TEMPO)
                + shared.corrections().of(board) * shared.params().of(SearchParam.CORRECTION) / 1024
                + Mixer.noise(board.key() ^ shared.salt(), shared.noise());
    }

    /** Returns how far above beta the evaluation must be for a node of this depth to be cut off without a search. */
    int futilityMargin(int depth, boolean answering) {
        int sixteenths = shared.params().of(SearchParam.FUTILITY_STEP) * Math.max(0, depth) / Search.PLY
                + (answering ? shared.params().of(SearchParam.FUTILITY_ANSWER) : 0);
        return risk() * sixteenths / 16;
    }

    /** Returns the middle of the range of risks that are stored as the same number. */
    private int risk() {
        if (toStore() % (1 << RISK_BITS) == 0) {
            known[board.ply()] |= Reductions.log2(evaluator.risk()) / 4 - RISK_OFFSET;
        }
        int quarters = toStore() % (1 << RISK_BITS) + RISK_OFFSET;
        return ((9 + 2 * (quarters % 4)) << (quarters / 4)) / 8;
    }
}
