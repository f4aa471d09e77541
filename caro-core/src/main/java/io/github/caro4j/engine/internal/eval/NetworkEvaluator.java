package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;

/** The linear evaluation with a {@link Network}'s corrections. */
public final class NetworkEvaluator implements Evaluator {
    /** The network is not asked where the linear value is this far outside the search's window. */
    private static final int LAZY_MARGIN = 200;

    private final PatternBoard board;
    private final LinearEvaluator linear;
    private final RuleNetwork network;
    private final Channels channels;

    /** The board must be at its start. */
    public NetworkEvaluator(PatternBoard board, LinearWeights weights, RuleNetwork network) {
        this.board = board;
        this.network = network;
        linear = new LinearEvaluator(board, weights);
        channels = new Channels(board, network.channels);
    }

    @Override
    public int value() {
        return corrected(linear.value());
    }

    @Override
    public int valueAround(int alpha, int beta) {
        int value = linear.value();
        return value < alpha - LAZY_MARGIN || value > beta + LAZY_MARGIN ? value : corrected(value);
    }

    private int corrected(int value) {
        channels.catchUp();
        int mover = 2 * board.side();
        long corrected = value
                + network.correction(
                        board.side(),
                        value,
                        channels.sum(mover),
                        channels.sum(mover + 1),
                        channels.sum(mover ^ 2),
                        channels.sum(mover ^ 3));
        return (int) Math.max(-MAX_VALUE, Math.min(MAX_VALUE, corrected));
    }

    @Override
    public int score(int cell) {
        channels.catchUp();
        int mover = 2 * board.side();
        return linear.score(cell)
                + network.scoreCorrection(
                        channels.ofCell(cell, mover),
                        channels.ofCell(cell, mover + 1),
                        channels.ofCell(cell, mover ^ 2),
                        channels.ofCell(cell, mover ^ 3));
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
