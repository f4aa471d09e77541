package io.github.caro4j.engine.internal.search;

import static io.github.caro4j.engine.internal.search.Search.PLY;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/**
 * Decides how much depth each move gets, and which moves are pruned. Depths are in sixteenths of a ply. All the
 * arithmetic is in ints, so that every platform plays the same moves.
 */
record Reductions(PatternBoard board, MoveStack moves, SearchParams params) {
    /** The logarithms here are to the base 2, in fixed point. This value stands for 1.0. */
    private static final int ONE = 16;

    /** A move whose ordering score is this much lower is half as likely to be best. */
    private static final int HALVING = 2 * MoveOrdering.SCALE / 3 + 1;

    private static final int BEST_ODDS = 256;
    private static final int LARGEST_DEFICIT = 256;

    /**
     * Returns the depth that a move uses up. A forcing move uses less than a ply, because it leaves few replies.
     *
     * @param answering whether the side to move faces a three
     */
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
     * Returns the depth to take from all the listed moves. The more moves score near the best, the wider the tree is
     * here, and the more depth is taken. The result is 0 for two equally good moves, and negative for a single obvious
     * move.
     */
    int spreadReduction(int start, int topScore) {
        int odds = 0;
        for (int i = start, end = moves.size(); i < end; i++) {
            int halvings = Math.max(0, topScore - moves.score(i) + HALVING / 2) / HALVING;
            odds += BEST_ODDS >> Math.min(Integer.SIZE - 1, halvings);
        }
        return params.of(SearchParam.SPREAD_COST) * (log2(Math.max(BEST_ODDS, odds)) - log2(2 * BEST_ODDS)) / ONE;
    }

    /**
     * Returns the late-move reduction of one move.
     *
     * @param tried the move's place in the order, from 1
     * @param gap how far the move's ordering score is below the best move's
     */
    int reduction(int depth, int tried, int gap) {
        int lateness = log2(tried) * (log2(Math.max(PLY, depth)) - log2(PLY));
        return params.of(SearchParam.GAP_COST) * gap / (2 * MoveOrdering.SCALE)
                + params.of(SearchParam.COUNT_COST) * lateness / (8 * ONE * ONE);
    }

    /**
     * Returns how far a move's ordering score may be below the best before the move is pruned. The gap is narrower in a
     * node that is far below alpha, because only an outstanding move can save such a node.
     */
    int widestGap(int depth, boolean answering, int deficit) {
        return params.of(SearchParam.PRUNE_GAP, SearchParam.PRUNE_STEP, depth)
                + (answering ? params.of(SearchParam.ANSWER_GAP) : 0)
                - params.of(SearchParam.DEFICIT_GAP)
                        * Math.max(0, Math.min(LARGEST_DEFICIT, deficit))
                        / LARGEST_DEFICIT;
    }

    /** Returns the number of moves after which the rest are pruned. */
    int mostTried(int depth) {
        return params.of(SearchParam.PRUNE_COUNT) * (PLY + Math.max(0, depth)) / (2 * PLY);
    }

    /** Returns the logarithm, interpolated linearly between the powers of two. */
    static int log2(int value) {
        int whole = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
        return ONE * (whole - 1) + ((ONE * value) >> whole);
    }
}
