package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** Orders moves by a sum of {@link LinearWeights}. It keeps no state of its own, so it costs nothing to play a move. */
public class LinearOrdering implements MoveOrdering {
    final PatternBoard board;
    final LinearWeights weights;

    public LinearOrdering(PatternBoard board, LinearWeights weights) {
        this.board = board;
        this.weights = weights;
    }

    @Override
    public final void score(MoveStack moves, int start) {
        int side = board.side();
        int last = board.moveAgo(1);
        int beforeLast = board.moveAgo(2);
        for (int i = start, end = moves.size(); i < end; i++) {
            int cell = moves.cell(i);
            moves.setScore(
                    i,
                    ofCombinations(board.combination(side, cell), board.combination(side ^ 1, cell))
                            + weights.weight(Features.ofNearness(1, board.geometry.nearness(cell, last)))
                            + weights.weight(Features.ofNearness(2, board.geometry.nearness(cell, beforeLast))));
        }
    }

    @Override
    public final int ofShapes(int made, int taken) {
        return ofCombinations(Combination.of(made), Combination.of(taken));
    }

    private int ofCombinations(int made, int taken) {
        int makes = weights.makes[Combination.index(made)];
        int takes = weights.takes[Combination.index(taken)];
        return (makes >> 4) + (takes >> 4) + weights.weight(Features.ofBoth(makes & 15, takes & 15));
    }

    @Override
    public final int ofMaking(int made) {
        return weights.makes[Combination.index(Combination.of(made))] >> 4;
    }
}
