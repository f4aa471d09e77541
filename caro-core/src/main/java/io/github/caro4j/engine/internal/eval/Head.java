package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;

/**
 * The part of a {@link Network} that follows the channels, for one side to move. The sums of the channels, the mover's
 * first, feed a layer of hidden units. Those give the value, its risk, and the policy: a weight for each channel, by
 * which this position's moves are ordered. Immutable: the arrays that it works in are its caller's.
 */
public final class Head {
    public static final int HIDDEN = 32;

    /** The inputs start with the sums of both sides' channels. */
    public static final int SUMS = 2 * Network.CHANNELS;

    /** After the sums: a constant 1, the linear value, and each side's count of each kind of cell below a win. */
    public static final int INPUTS = SUMS + 2 + 2 * (Kind.WIN - Kind.DOUBLE_THREE);

    // Where each part starts among the weights: each input's for the hidden units, theirs for the value, and theirs
    // and a constant's for the policy and for the risk.
    public static final int OF_INPUTS = 0;
    public static final int OF_VALUE = OF_INPUTS + INPUTS * HIDDEN;
    public static final int OF_ORDERING = OF_VALUE + HIDDEN;
    public static final int OF_RISK = OF_ORDERING + (HIDDEN + 1) * SUMS;
    public static final int WEIGHTS = OF_RISK + HIDDEN + 1;

    // What stands for 1: in an input or a hidden unit, in a weight, and in a policy weight.
    public static final int UNIT_ONE = 512;
    public static final int WEIGHT_ONE = 1024;
    public static final int POLICY_ONE = 32;

    /** The linear value as an input stops here, where the game is as good as decided. */
    private static final int LARGEST_LINEAR = 4 * Evaluator.VALUE_SCALE;

    private static final int MOST_COUNTED = 2;

    /** The risk for weights that sum to 0. */
    public static final int USUAL_RISK = 64;

    /** Of the usual risk, and as many halvings. */
    private static final int MOST_DOUBLINGS = 3;

    private static final int WEIGHT_BITS = Integer.numberOfTrailingZeros(WEIGHT_ONE);
    private static final int POLICY_BITS = Integer.numberOfTrailingZeros(UNIT_ONE * WEIGHT_ONE / POLICY_ONE);
    private static final int SCORE_BITS =
            Integer.numberOfTrailingZeros(Network.CHANNEL_ONE * POLICY_ONE / MoveOrdering.SCALE);

    private final short[] weights;
    private final Layer toHidden;
    private final Layer toPolicyWeights;

    Head(short[] weights) {
        this.weights = weights;
        toHidden = new Layer(weights, OF_INPUTS, INPUTS, HIDDEN);
        toPolicyWeights = new Layer(weights, OF_ORDERING, HIDDEN + 1, SUMS);
    }

    /** Fills in the inputs that follow the sums. */
    public static void describe(PatternBoard board, int linear, int[] inputs) {
        inputs[SUMS] = UNIT_ONE;
        inputs[SUMS + 1] =
                Math.max(-LARGEST_LINEAR, Math.min(LARGEST_LINEAR, linear)) * UNIT_ONE / Evaluator.VALUE_SCALE;
        for (int kind = Kind.DOUBLE_THREE, at = SUMS + 2; kind < Kind.WIN; kind++) {
            inputs[at++] = Math.min(MOST_COUNTED, board.count(board.side(), kind)) * UNIT_ONE;
            inputs[at++] = Math.min(MOST_COUNTED, board.count(board.side() ^ 1, kind)) * UNIT_ONE;
        }
    }

    /** What to add to the linear value. It leaves the hidden units, and after them a constant 1. */
    int correction(int[] inputs, int[] hidden) {
        toHidden.apply(inputs, hidden);
        long correction = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = (hidden[unit] & ~(hidden[unit] >> 31)) >> WEIGHT_BITS;
            correction += (long) hidden[unit] * weights[OF_VALUE + unit];
        }
        hidden[HIDDEN] = UNIT_ONE;
        return (int) (correction * Evaluator.VALUE_SCALE / (UNIT_ONE * WEIGHT_ONE));
    }

    /** The weights give how often the usual risk is doubled. Between whole doublings it grows in a straight line. */
    int risk(int[] hidden) {
        long doublings = 0;
        for (int unit = 0; unit <= HIDDEN; unit++) {
            doublings += (long) hidden[unit] * weights[OF_RISK + unit];
        }
        int sixteenths = (int) Math.max(
                0, Math.min(16 * 2 * MOST_DOUBLINGS, 16 * MOST_DOUBLINGS + 16 * doublings / (UNIT_ONE * WEIGHT_ONE)));
        return ((USUAL_RISK * (16 + sixteenths % 16)) << (sixteenths / 16)) >> (4 + MOST_DOUBLINGS);
    }

    /**
     * For the even and then the odd channels of each word: their policy weights, the last one's in the lowest 16 bits.
     */
    void packPolicyWeights(int[] hidden, int[] scratch, long[] policyWeights) {
        toPolicyWeights.apply(hidden, scratch);
        for (int half = 0; half < policyWeights.length; half++) {
            long packed = 0;
            for (int lane = 0; lane < 4; lane++) {
                int weight = scratch[half / 2 * 8 + half % 2 + 2 * lane];
                packed = (packed << 16) + ((weight + (1 << (POLICY_BITS - 1))) >> POLICY_BITS);
            }
            policyWeights[half] = packed;
        }
    }

    /** What to add to the linear ordering score of a cell with these biased channels. */
    static int orderingCorrection(long[] policyWeights, long a, long b, long c, long d) {
        long sum = product(a, policyWeights[0], policyWeights[1])
                + product(b, policyWeights[2], policyWeights[3])
                + product(c, policyWeights[4], policyWeights[5])
                + product(d, policyWeights[6], policyWeights[7]);
        return (int) (sum >> (48 + SCORE_BITS));
    }

    /** Four channels times four weights in the other order leave the sum of their products in the top 16 bits. */
    private static long product(long biased, long ofEven, long ofOdd) {
        long channels = Network.positive(biased);
        return (channels & Network.EVEN_BYTES) * ofEven + (channels >>> 8 & Network.EVEN_BYTES) * ofOdd;
    }
}
