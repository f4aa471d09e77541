package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.tactics.MoveOrdering;

/** All that a search knows of an evaluation. It follows one board, and belongs to that board's thread. */
public interface Evaluator extends MoveOrdering {
    int MAX_VALUE = 10_000;

    /** The value at which the odds of winning are e to 1. */
    int VALUE_SCALE = 200;

    /** The current position's value for the side to move. */
    int value();

    /**
     * The same, or a rough bound outside the range if a cheap estimate misses it by more than the margin (lazy
     * evaluation).
     */
    default int valueAround(int low, int high, int margin) {
        return value();
    }
}
