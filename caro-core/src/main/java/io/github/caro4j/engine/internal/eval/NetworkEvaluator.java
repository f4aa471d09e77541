package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** The linear evaluation with a {@link Network}'s corrections. */
public final class NetworkEvaluator implements Evaluator {
    private final PatternBoard board;
    private final LinearEvaluator linear;
    private final Network network;
    private final Channels channels;

    private final int[] inputs = new int[Head.INPUTS];
    private final int[] hidden = new int[Head.HIDDEN + 1];
    private final long[] policyWeights = new long[2 * Network.WORDS];

    /** The board's stamp when the channels and the hidden units were worked out. */
    private long stampOfHidden = -1;

    /** The board must be at its start. */
    public NetworkEvaluator(PatternBoard board, LinearWeights weights, Network network) {
        this.board = board;
        this.network = network;
        linear = new LinearEvaluator(board, weights);
        channels = new Channels(board, network);
    }

    @Override
    public int value() {
        int value = linear.value();
        channels.catchUp();
        channels.sumsInto(inputs);
        Head.describe(board, value, inputs);
        stampOfHidden = board.stamp(board.ply());
        int corrected = value + network.heads[board.side()].correction(inputs, hidden);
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
        linear.score(moves, start);
        long[] cells = channels.cells;
        int mover = 2 * board.side();
        for (int i = start, end = moves.size(); i < end; i++) {
            int own = Network.WORDS * moves.cell(i) + mover;
            int correction =
                    Head.orderingCorrection(policyWeights, cells[own], cells[own + 1], cells[own ^ 2], cells[own ^ 3]);
            moves.setScore(i, moves.score(i) + correction);
        }
    }

    @Override
    public int ofShapes(int made, int taken) {
        return linear.ofShapes(made, taken);
    }

    @Override
    public int ofMaking(int made) {
        return linear.ofMaking(made);
    }
}
