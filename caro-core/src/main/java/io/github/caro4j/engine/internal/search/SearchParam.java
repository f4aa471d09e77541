package io.github.caro4j.engine.internal.search;

/**
 * The tunable constants of the search. They were fitted together, in games of the engine against itself.
 *
 * <p>The last word of a name gives the unit:
 *
 * <ul>
 *   <li>A {@code COST}, an {@code EXTENSION} and a {@code SLACK} are depths, in sixteenths of a ply.
 *   <li>A {@code MARGIN} and the {@code TEMPO} are on the scale of evaluations.
 *   <li>A {@code GAP} and a {@code BONUS} are on the scale of ordering scores.
 *   <li>A {@code STEP} is added to its margin or gap once for each ply of remaining depth.
 * </ul>
 */
public enum SearchParam {
    // An ordinary move uses up 16 of the remaining depth. A move that answers a three, makes a four or makes a three
    // uses up only this much, so forcing lines are searched deeper.
    ANSWER_COST(10, 3),
    FOUR_COST(11, 3),
    THREE_COST(14, 3),

    /** The depth that a four uses up when its side faces a three, and so only delays the answer. */
    DELAY_COST(4, 3),

    /** Scales the depth that a node loses when many moves have good ordering scores, and gains when only one has. */
    SPREAD_COST(6, 2),

    /** The depth beyond the horizon to which a side that faces a three must still answer it. */
    THREE_EXTENSION(28, 14),

    /** A bonus on the static evaluation, because a search tends to find more for the side to move. */
    TEMPO(28, 15),

    /** The weight of the correction history in the static evaluation, in units of 1/1024. */
    CORRECTION(13, 5),

    /**
     * The depth that a transposition table entry may lack and still cause a cutoff. A lower bound may lack more, if it
     * exceeds beta by {@link #TABLE_STEP} for each missing ply.
     */
    TABLE_SLACK(7, 4),
    TABLE_STEP(80, 20),

    /**
     * Razoring gives up a node whose static evaluation is this far below alpha, unless the side to move wins by fours.
     */
    RAZOR_MARGIN(165, 60),
    RAZOR_STEP(120, 50),

    /**
     * Reverse futility pruning cuts off a node whose static evaluation is far enough above beta. The margin is in
     * sixteenths of {@code Evaluator.risk()}, which estimates how far a search may end below the static evaluation.
     * {@link #FUTILITY_ANSWER} is added for a side that faces a three.
     */
    FUTILITY_STEP(9, 5),
    FUTILITY_ANSWER(16, 8),

    /**
     * The late-move reduction grows with the gap to the best ordering score, and by {@link #COUNT_COST} with the move's
     * place in the order.
     */
    GAP_COST(20, 5),
    COUNT_COST(15, 10),

    /** Each time a move raises alpha, the node's later moves lose this much depth. */
    RAISED_COST(11, 5),

    /** A move whose ordering score is this far below the best is pruned. */
    PRUNE_GAP(100, 35),
    PRUNE_STEP(96, 18),

    /**
     * The pruning gap is wider by this much for answers to a three. It is narrower by up to {@link #DEFICIT_GAP} when
     * the static evaluation is below alpha.
     */
    ANSWER_GAP(45, 30),
    DEFICIT_GAP(110, 50),

    /** Scales the number of moves after which the rest of a node's moves are pruned. */
    PRUNE_COUNT(6, 3),

    /**
     * The internal iterative reduction, which is the depth that a node loses when the transposition table has no move
     * for it.
     */
    NO_TABLE_MOVE_COST(15, 10),

    /** The weight of the history heuristic in the move ordering. */
    HISTORY_BONUS(11, 8),

    /** Half of the width of the first aspiration window. */
    WINDOW_MARGIN(17, 6);

    /** The value that the shipped engine uses. */
    public final int fitted;

    /** How far the SPSA tuner moves the value in each direction. */
    public final int range;

    SearchParam(int fitted, int range) {
        this.fitted = fitted;
        this.range = range;
    }
}
