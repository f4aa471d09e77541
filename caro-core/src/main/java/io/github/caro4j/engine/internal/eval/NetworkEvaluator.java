package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** Adds the correction of a {@link Network} to the linear value, and takes the ordering scores from that network. */
public final class NetworkEvaluator extends LinearEvaluator {
    private final Network network;
    private final Accumulator accumulator;

    private final int[] inputs = new int[Head.INPUTS];
    private final int[] hidden = new int[Head.HIDDEN + 1];
    private final int[] features = new int[MoveFeatures.OF_A_MOVE];
    private final long[] sums = new long[Layer.PAIRS];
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
        int corrected = value + network.heads[board.side()].valueCorrection(inputs, sums, hidden);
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
        network.heads[board.side()].packPolicyWeights(hiddenUnits(), sums, inputs, policyWeights);
        int[] ofMover = network.weights[board.side()];
        long[] versions = accumulator.versions;
        int mover = 2 * board.side();
        for (int i = start, end = moves.size(); i < end; i++) {
            int sum = sumOfFeatures(moves.cell(i), ofMover);
            int own = accumulator.current[moves.cell(i)] + mover;
            int other = own + 2 - 2 * mover;
            int ofChannels = Head.orderingScore(
                    policyWeights, versions[own], versions[own + 1], versions[other], versions[other + 1]);
            moves.setScore(i, ofChannels + sum / (Head.WEIGHT_ONE / SCALE));
        }
    }

    private int sumOfFeatures(int cell, int[] ofMover) {
        MoveFeatures.list(board, cell, features);
        int sum = 0;
        for (int i = 0; i < MoveFeatures.OF_A_MOVE; i++) {
            sum += ofMover[Network.MOVE_WEIGHTS + features[i]];
        }
        return sum;
    }
}
