package io.github.caro4j.engine.internal.search;

/**
 * The search's constants, as games of the engine against itself fitted them together. A cost is in sixteenths of a ply
 * of depth. A margin is on the scale of values, and a gap or bonus on that of ordering scores. A step is added once for
 * each ply of depth left.
 */
public enum SearchParam {
    // Fractional plies: what a move costs.
    ANSWER_COST(7, 3),
    FOUR_COST(10, 3),
    THREE_COST(13, 3),

    /** Of a four by the side that faces a three. */
    DELAY_COST(5, 3),

    /** Taken off where one move has all the ordering's confidence, and added as that spreads over more. */
    SPREAD_COST(5, 2),

    /** How far past the horizon a side that faces a three is still made to answer it. */
    LOOK_BEYOND(32, 14),

    /** Added to an estimate, since a search tends to find more for the side to move. */
    TEMPO(18, 15),

    /** How much of the errors that searches have shown is added to an estimate. */
    CORRECTION(18, 5),

    /**
     * The depth that an entry of the table may lack. A lower bound may lack more, if it is a step higher for each ply.
     */
    TABLE_SLACK(7, 4),
    TABLE_STEP(100, 20),

    /** Razoring: a node whose estimate is this far below alpha is given up, unless it wins by fours. */
    RAZOR_MARGIN(155, 60),
    RAZOR_STEP(120, 50),

    /**
     * Futility: a node whose estimate is far enough above beta is taken at its word. The margin is in sixteenths of the
     * evaluator's risk, and wider for a side that faces a three.
     */
    FUTILE_STEP(9, 5),
    FUTILE_ANSWER(16, 8),

    /** Late-move reductions: by how far a move's ordering score trails the best, and by how late it is tried. */
    GAP_COST(20, 5),
    COUNT_COST(16, 10),

    /** More in a node that is expected to cut, and the further the estimate is below alpha. */
    CUT_COST(3, 5),
    DEFICIT_COST(3, 7),

    /** More if the mover's estimate has fallen since its last move, and less if it has risen. */
    TREND_COST(4, 3),

    /** A move whose ordering score trails the best by this much is not searched. */
    PRUNE_GAP(100, 35),
    PRUNE_STEP(76, 18),

    /** The gap is wider for answers to a three, and narrower by up to so much as the estimate falls below alpha. */
    ANSWER_GAP(30, 30),
    DEFICIT_GAP(110, 50),

    /** Move-count pruning. */
    PRUNE_COUNT(6, 3),

    /** Internal iterative reduction: the cost of having no move from the table. */
    UNKNOWN_COST(17, 10),

    /** Move ordering by what cut elsewhere in the tree. */
    HISTORY_BONUS(21, 10),
    KILLER_BONUS(26, 30),

    /** Half of the first aspiration window. */
    WINDOW_MARGIN(11, 6);

    public final int fitted;

    /** How far SPSA turns it each way. */
    public final int range;

    SearchParam(int fitted, int range) {
        this.fitted = fitted;
        this.range = range;
    }
}
