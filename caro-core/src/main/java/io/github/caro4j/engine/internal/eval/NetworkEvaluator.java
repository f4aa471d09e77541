package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** The linear evaluation, with the corrections of a {@link Network} added to its value and to its ordering scores. */
public final class NetworkEvaluator extends LinearEvaluator {
    private final Network network;
    private final Accumulator accumulator;

    private final int[] inputs = new int[Head.INPUTS];
    private final int[] hidden = new int[Head.HIDDEN + 1];
    private final long[] policyWeights = new long[2 * Network.WORDS];

    /** The stamp of the position for which the accumulator and the hidden units were last computed. */
    private long stampOfHidden = -1;

    /** The board must be at its root, with no move played on it. */
    public NetworkEvaluator(PatternBoard board, LinearWeights weights, Network network) {
        super(board, weights);
        this.network = network;
        accumulator = new Accumulator(board, network);
    }

    @Override
    public int value() {
        int value = super.value();
        accumulator.update();
        accumulator.sumsInto(inputs);
        Head.fillScalarInputs(board, value, inputs);
        stampOfHidden = board.stamp(board.ply());
        int corrected = value + network.heads[board.side()].valueCorrection(inputs, hidden);
        return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, corrected));
    }

    private int[] hiddenUnits() {
        if (stampOfHidden != board.stamp(board.ply())) {
            value();
        }
        return hidden;
    }

    @Override
    public int risk() {
        return network.heads[board.side()].risk(hiddenUnits());
    }

    @Override
    public void score(MoveStack moves, int start) {
        network.heads[board.side()].packPolicyWeights(hiddenUnits(), inputs, policyWeights);
        super.score(moves, start);
        long[] cells = accumulator.cells;
        int mover = 2 * board.side();
        for (int i = start, end = moves.size(); i < end; i++) {
            int own = Network.WORDS * moves.cell(i) + mover;
            int correction =
                    Head.orderingCorrection(policyWeights, cells[own], cells[own + 1], cells[own ^ 2], cells[own ^ 3]);
            moves.setScore(i, moves.score(i) + correction);
        }
    }
}
