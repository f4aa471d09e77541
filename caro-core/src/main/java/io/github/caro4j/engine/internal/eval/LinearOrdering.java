package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/**
 * Gives each move an ordering score, which is a sum of {@link LinearWeights}. The score counts the shapes that the move
 * makes, the shapes that it takes away from the opponent, and its distance from the last two moves. This class has no
 * incremental state, so it adds nothing to the cost of playing a move.
 */
public class LinearOrdering implements MoveOrdering {
    final PatternBoard board;
    final LinearWeights weights;

    public LinearOrdering(PatternBoard board, LinearWeights weights) {
        this.board = board;
        this.weights = weights.suitedTo(board.patterns);
    }

    @Override
    public void score(MoveStack moves, int start) {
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
        int attack = weights.attackScores[Combination.index(made)];
        int defence = weights.defenceScores[Combination.index(taken)];
        return (attack >> 4) + (defence >> 4) + weights.weight(Features.ofBoth(attack & 15, defence & 15));
    }

    @Override
    public final int ofMaking(int made) {
        return weights.attackScores[Combination.index(Combination.of(made))] >> 4;
    }
}
