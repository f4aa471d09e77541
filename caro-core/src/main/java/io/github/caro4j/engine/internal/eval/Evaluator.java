package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.tactics.MoveOrdering;

/**
 * The search's only view of an evaluation. An evaluator follows one board as moves are played and undone on it, and
 * must be used by that board's thread alone.
 */
public interface Evaluator extends MoveOrdering {
    int MAX_VALUE = 10_000;

    /** The value that stands for winning odds of e to 1. A value divided by this scale is a logit. */
    int VALUE_SCALE = 200;

    /** Returns the value of the board's current position for the side to move. */
    int value();

    /**
     * Returns how uncertain the value is: the average amount by which a search ends below the value, among the searches
     * that do. The risk is small in a calm position and large in a sharp position.
     */
    int risk();
}
