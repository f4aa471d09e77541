package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Evaluates a position as a sum of {@link LinearWeights}. The sums are updated incrementally, and only when a value is
 * asked for.
 */
public class LinearEvaluator extends LinearOrdering implements Evaluator {
    /** The risk is constant, because the linear weights cannot tell a calm position from a sharp position. */
    private static final int RISK = 128;

    private final long[] valuesOfX;
    private final long[] valuesOfO;

    // For each ply, these arrays hold each side's sum over all empty cells, and the stamp of the position that was
    // summed. Each long packs two sums, as LinearWeights.values does.
    private final long[] sumsOfX = new long[PatternBoard.MAX_PLY + 1];
    private final long[] sumsOfO = new long[PatternBoard.MAX_PLY + 1];
    private final long[] stamps = new long[PatternBoard.MAX_PLY + 1];

    /** The board must be at its root, with no move played on it. */
    public LinearEvaluator(PatternBoard board, LinearWeights given) {
        super(board, given);
        // The superclass may have replaced the given weights with those that suit the rule, so its field is read here.
        valuesOfO = board.legality.bansThrees ? weights.valuesUnderBan : weights.values;
        valuesOfX = board.legality.renju ? weights.valuesUnderRenju : valuesOfO;
        // Every other cell is worth the same to both sides, so it would cancel out in the value.
        for (int cell = board.nextTouched(0); cell >= 0; cell = board.nextTouched(cell + 1)) {
            sumsOfX[0] += valuesOfX[Combination.index(board.combination(0, cell))];
            sumsOfO[0] += valuesOfO[Combination.index(board.combination(1, cell))];
        }
    }

    @Override
    public int value() {
        int ply = board.ply();
        int side = board.side();
        updateSums(ply);
        int value =
                side == 0 ? forMover(sumsOfX[ply]) - (int) sumsOfO[ply] : forMover(sumsOfO[ply]) - (int) sumsOfX[ply];
        for (int kind = Kind.DOUBLE_THREE; kind < Kind.COUNT; kind++) {
            value += weights.weight(Features.ofKind(true, kind, board.count(side, kind)))
                    + weights.weight(Features.ofKind(false, kind, board.count(side ^ 1, kind)));
        }
        return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, value / Features.VALUE_PRECISION));
    }

    @Override
    public int risk() {
        return RISK;
    }

    /** Unpacks the high sum. A negative low sum has borrowed from it, so the low sum is subtracted first. */
    private static int forMover(long sums) {
        return (int) ((sums - (int) sums) >> 32);
    }

    /** Finds the last ply whose sums are still valid, and applies the board's logged changes from there on. */
    private void updateSums(int ply) {
        int known = ply;
        while (stamps[known] != board.stamp(known)) {
            known--;
        }
        for (; known < ply; known++) {
            long ofX = sumsOfX[known];
            long ofO = sumsOfO[known];
            for (int n = board.changesUpTo(known), end = board.changesUpTo(known + 1); n < end; n++) {
                long change = board.change(n);
                ofX += valuesOfX[Combination.index((int) (change >>> 32))] - valuesOfX[Combination.index((int) change)];
                ofO += valuesOfO[Combination.index((int) (change >>> 48))]
                        - valuesOfO[Combination.index((int) (change >>> 16))];
            }
            sumsOfX[known + 1] = ofX;
            sumsOfO[known + 1] = ofO;
            stamps[known + 1] = board.stamp(known + 1);
        }
    }
}
