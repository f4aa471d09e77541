package io.github.caro4j.engine.internal.search;

import static io.github.caro4j.engine.internal.search.Search.PLY;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** How much depth the moves of a node get, and which get none. It reckons in ints, so that every JVM agrees. */
final class Depths {
    /** This stands for 1.0 in the logarithms, which are fixed-point and to the base 2. */
    private static final int ONE = 16;

    /** The fall in ordering score that halves a move's odds. */
    private static final int HALVING = 2 * MoveOrdering.SCALE / 3 + 1;

    private static final int BEST_ODDS = 256;
    private static final int LARGEST_DEFICIT = 256;

    private final PatternBoard board;
    private final MoveStack moves;
    private final SearchParams params;

    Depths(PatternBoard board, MoveStack moves, SearchParams params) {
        this.board = board;
        this.moves = moves;
        this.params = params;
    }

    /** Forcing moves are cheap, since they leave few replies. */
    int cost(int move, boolean answering) {
        if (board.kind(board.side(), move) >= Kind.BARE_FOUR) {
            return params.of(answering ? SearchParam.DELAY_COST : SearchParam.FOUR_COST);
        }
        if (answering) {
            return params.of(SearchParam.ANSWER_COST);
        }
        boolean three = Combination.bestShape(board.shapes(board.side(), move)) >= Shape.OPEN_THREE;
        return three ? params.of(SearchParam.THREE_COST) : PLY;
    }

    /**
     * The extra depth that each listed move costs. It grows with the number of moves that score near the best, and is
     * zero for two.
     */
    int costOfDoubt(int start, int topScore) {
        int odds = 0;
        for (int i = start, end = moves.size(); i < end; i++) {
            int halvings = Math.max(0, topScore - moves.score(i) + HALVING / 2) / HALVING;
            odds += BEST_ODDS >> Math.min(Integer.SIZE - 1, halvings);
        }
        return params.of(SearchParam.SPREAD_COST) * (log2(Math.max(BEST_ODDS, odds)) - log2(2 * BEST_ODDS)) / ONE;
    }

    /** For all moves but the first. The deficit is how far the node's estimate is below alpha. */
    int reductionOfNode(boolean cut, boolean improving, int deficit) {
        return (cut ? params.of(SearchParam.CUT_COST) : 0)
                + (improving ? -1 : 1) * params.of(SearchParam.TREND_COST)
                + params.of(SearchParam.DEFICIT_COST)
                        * 2
                        * Math.max(-LARGEST_DEFICIT, Math.min(LARGEST_DEFICIT, deficit))
                        / LARGEST_DEFICIT;
    }

    /** The gap is how far the move's ordering score trails the best. */
    int reduction(int depth, int tried, int gap) {
        int lateness = log2(tried) * (log2(Math.max(PLY, depth)) - log2(PLY));
        return params.of(SearchParam.GAP_COST) * gap / (2 * MoveOrdering.SCALE)
                + params.of(SearchParam.COUNT_COST) * lateness / (8 * ONE * ONE);
    }

    /** A node that is far below alpha needs a move that stands out. */
    int widestGap(int depth, boolean answering, int deficit) {
        return params.of(SearchParam.PRUNE_GAP, SearchParam.PRUNE_STEP, depth)
                + (answering ? params.of(SearchParam.ANSWER_GAP) : 0)
                - params.of(SearchParam.DEFICIT_GAP)
                        * Math.max(0, Math.min(LARGEST_DEFICIT, deficit))
                        / LARGEST_DEFICIT;
    }

    int mostTried(int depth) {
        return params.of(SearchParam.PRUNE_COUNT) * (PLY + Math.max(0, depth)) / (2 * PLY);
    }

    /** The logarithm is interpolated linearly between the powers of two. */
    private static int log2(int value) {
        int whole = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
        return ONE * (whole - 1) + ((ONE * value) >> whole);
    }
}
