package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;

/** Orders moves by a sum of {@link LinearWeights}. It keeps no state of its own, so it costs nothing to play a move. */
public class LinearOrdering implements MoveOrdering {
    final PatternBoard board;
    final LinearWeights weights;

    public LinearOrdering(PatternBoard board, LinearWeights weights) {
        this.board = board;
        this.weights = weights;
    }

    @Override
    public final int score(int cell) {
        return ofShapes(board.shapes(board.side(), cell), board.shapes(board.side() ^ 1, cell))
                + nearness(cell, 1)
                + nearness(cell, 2);
    }

    private int nearness(int cell, int movesAgo) {
        return weights.weight(Features.ofNearness(movesAgo, board.geometry.nearness(cell, board.moveAgo(movesAgo))));
    }

    @Override
    public final int ofShapes(int made, int taken) {
        int makes = weights.makes[Combination.index(Combination.of(made))];
        int takes = weights.takes[Combination.index(Combination.of(taken))];
        return (makes >> 4) + (takes >> 4) + weights.weight(Features.ofBoth(makes & 15, takes & 15));
    }

    @Override
    public final int ofMaking(int made) {
        return weights.makes[Combination.index(Combination.of(made))] >> 4;
    }
}
