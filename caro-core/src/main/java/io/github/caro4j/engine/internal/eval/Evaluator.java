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
     * By how much a search tends to fall short of the value, when it does: little in a calm position, and much in a
     * sharp one.
     */
    int risk();
}
