package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;

/**
 * The layers of a {@link Network} that follow the {@link Accumulator}, for one side to move. The diagram in
 * {@code Network} shows their shapes. A hidden layer feeds three outputs: the value, the risk and the policy. The
 * policy is a weight for each channel. The dot product of these weights with a cell's channels says how good a move on
 * that cell looks.
 *
 * <p>A head is immutable, and works in arrays that its caller owns, so all threads can share it.
 */
public final class Head {
    public static final int HIDDEN = 32;

    /** The number of inputs that are sums of channels. These inputs come first, starting with the side to move. */
    public static final int SUMS = 2 * Network.CHANNELS;

    /**
     * The number of all inputs. The scalar inputs follow the sums. They are the linear value, the number of empty
     * cells, each side's number of cells of each {@link Kind} from a double three up to an open four, and a constant 1.
     */
    public static final int INPUTS = SUMS + 3 + 2 * (Kind.WIN - Kind.DOUBLE_THREE);

    // The index at which each layer starts in the array of weights. Within a layer, the weights of the first input come
    // first.
    public static final int VALUE_LAYER = 0;
    public static final int POLICY_LAYER = VALUE_LAYER + HIDDEN;
    public static final int RISK_LAYER = POLICY_LAYER + (HIDDEN + 1) * SUMS;
    public static final int HIDDEN_LAYER = RISK_LAYER + HIDDEN + 1;
    public static final int WEIGHTS = HIDDEN_LAYER + INPUTS * HIDDEN;

    // The fixed-point scales. These integers stand for 1 in an input or hidden unit, in a weight, and in a policy
    // weight.
    public static final int UNIT_ONE = 512;
    public static final int WEIGHT_ONE = 1024;
    public static final int POLICY_ONE = 32;

    /** The linear value is clamped to this size as an input, because the game is nearly decided beyond it. */
    private static final int LARGEST_LINEAR = 4 * Evaluator.VALUE_SCALE;

    private static final int MOST_COUNTED = 2;

    /** The input for the empty cells is 0 at this number, and stops growing at twice this number. */
    private static final int USUAL_EMPTIES = 200;

    /** The risk when the risk layer's output is 0. */
    public static final int USUAL_RISK = 64;

    /** The risk is kept between an eighth of the usual risk and eight times it. */
    private static final int MOST_DOUBLINGS = 3;

    private static final int WEIGHT_BITS = Integer.numberOfTrailingZeros(WEIGHT_ONE);
    private static final int POLICY_BITS = Integer.numberOfTrailingZeros(UNIT_ONE * WEIGHT_ONE / POLICY_ONE);
    private static final int SCORE_BITS =
            Integer.numberOfTrailingZeros(Network.CHANNEL_ONE * POLICY_ONE / MoveOrdering.SCALE);

    private final int[] weights;
    private final Layer hiddenLayer;
    private final Layer policyLayer;

    Head(int[] weights) {
        this.weights = weights;
        hiddenLayer = new Layer(weights, HIDDEN_LAYER, INPUTS);
        policyLayer = new Layer(weights, POLICY_LAYER, HIDDEN + 1);
    }

    /** Fills in the inputs that follow the sums. */
    public static void fillScalarInputs(PatternBoard board, int linear, int[] inputs) {
        inputs[SUMS] = Math.max(-LARGEST_LINEAR, Math.min(LARGEST_LINEAR, linear)) * UNIT_ONE / Evaluator.VALUE_SCALE;
        inputs[SUMS + 1] = (Math.min(2 * USUAL_EMPTIES, board.empties()) - USUAL_EMPTIES) * UNIT_ONE / USUAL_EMPTIES;
        inputs[INPUTS - 1] = UNIT_ONE;
        for (int kind = Kind.DOUBLE_THREE, at = SUMS + 2; kind < Kind.WIN; kind++) {
            inputs[at++] = Math.min(MOST_COUNTED, board.count(board.side(), kind)) * UNIT_ONE;
            inputs[at++] = Math.min(MOST_COUNTED, board.count(board.side() ^ 1, kind)) * UNIT_ONE;
        }
    }

    /**
     * Runs the hidden layer and the value layer, and returns the amount to add to the linear value. The hidden units
     * are left in {@code hidden}, followed by a constant 1, for the other two outputs to use.
     */
    int valueCorrection(int[] inputs, long[] sums, int[] hidden) {
        hiddenLayer.apply(inputs, sums, hidden);
        long valueCorrection = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            // This is ReLU without a branch.
            hidden[unit] = (hidden[unit] & ~(hidden[unit] >> 31)) >> WEIGHT_BITS;
            valueCorrection += (long) hidden[unit] * weights[VALUE_LAYER + unit];
        }
        hidden[HIDDEN] = UNIT_ONE;
        return (int) (valueCorrection * Evaluator.VALUE_SCALE / (UNIT_ONE * WEIGHT_ONE));
    }

    /**
     * Returns the risk. The layer's output is the base-2 logarithm of the risk divided by {@link #USUAL_RISK}. The
     * power of two is approximated by straight lines between whole exponents.
     */
    int risk(int[] hidden) {
        long doublings = 0;
        for (int unit = 0; unit <= HIDDEN; unit++) {
            doublings += (long) hidden[unit] * weights[RISK_LAYER + unit];
        }
        int sixteenths = (int) Math.max(
                0, Math.min(16 * 2 * MOST_DOUBLINGS, 16 * MOST_DOUBLINGS + 16 * doublings / (UNIT_ONE * WEIGHT_ONE)));
        return ((USUAL_RISK * (16 + sixteenths % 16)) << (sixteenths / 16)) >> (4 + MOST_DOUBLINGS);
    }

    /**
     * Runs the policy layer, and packs its outputs for {@link #orderingScore}. Each word of channels gets two words of
     * 16-bit policy weights, one for its even channels and one for its odd channels. The weights in a word are in
     * reverse order, with the last channel's weight in the lowest bits.
     */
    void packPolicyWeights(int[] hidden, long[] sums, int[] scratch, long[] policyWeights) {
        policyLayer.apply(hidden, sums, scratch);
        for (int half = 0; half < policyWeights.length; half++) {
            long packed = 0;
            for (int lane = 0; lane < 4; lane++) {
                int weight = scratch[half / 2 * 8 + half % 2 + 2 * lane];
                packed = (packed << 16) + ((weight + (1 << (POLICY_BITS - 1))) >> POLICY_BITS);
            }
            policyWeights[half] = packed;
        }
    }

    /**
     * Returns the part of a cell's ordering score that comes from its channels. The words {@code a} to {@code d} are
     * the cell's channels before ReLU, starting with the side to move.
     */
    static int orderingScore(long[] policyWeights, long a, long b, long c, long d) {
        long sum = product(a, policyWeights[0], policyWeights[1])
                + product(b, policyWeights[2], policyWeights[3])
                + product(c, policyWeights[4], policyWeights[5])
                + product(d, policyWeights[6], policyWeights[7]);
        return (int) (sum >> (48 + SCORE_BITS));
    }

    /**
     * Computes a dot product with two multiplications. When a word of four channels is multiplied by a word of four
     * weights in reverse order, the top 16 bits of the result are the sum of the four products.
     */
    private static long product(long biased, long ofEven, long ofOdd) {
        long channels = Network.relu(biased);
        return (channels & Network.EVEN_BYTES) * ofEven + (channels >>> 8 & Network.EVEN_BYTES) * ofOdd;
    }
}
