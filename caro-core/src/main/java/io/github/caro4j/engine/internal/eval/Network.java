package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Patterns;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A small neural network that corrects the linear value and orders the moves. One file of weights serves all rules. An
 * instance holds those weights as they apply under one rule, and is immutable.
 *
 * <pre>{@code
 * for each empty cell and each stone:
 *   4 windows, one for each direction         a window is 9 cells in a line, 9,480 patterns in all
 *      | embedding of the window + embedding of its shapes under the rule: 16 channels for each side
 *   4 x 32
 *      | add the four, then ReLU
 *   32 channels ------------------------------------------------------+    Accumulator
 *      | sum over the board                                           |
 * - - -|- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - | - - - - - - - -
 *   32 sums + 13 scalar inputs                                        |    Head
 *      | hidden layer: 45 x 32, then ReLU                             |
 *   32 hidden units                                                   |
 *      |-- value layer:  32 x 1  --> correction of the value          |
 *      |-- risk layer:   33 x 1  --> risk                             v
 *      '-- policy layer: 33 x 32 --> 32 policy weights --> dot product + MoveFeatures --> the cell's ordering score
 * }</pre>
 *
 * <p>The 33rd input of the risk and policy layers is a constant 1, which gives them a bias. All the arithmetic is in
 * integers, so every platform gets the same result. Eight channels are packed into one {@code long}, which the code
 * calls a word, so that one addition adds all eight.
 *
 * <p>The file is little-endian, and has these parts:
 *
 * <ol>
 *   <li>The {@link #header}.
 *   <li>A byte for each channel of each of the {@link Windows}.
 *   <li>A short for each of the other {@link #WEIGHTS}: the {@link Head}, the embeddings of the shapes, and the weights
 *       of the {@link MoveFeatures}.
 *   <li>For each of the {@linkplain #traits traits} that a rule may have, a short for each of those weights from
 *       {@link #BY_RULE} on. These are added to the weights under a rule that has the trait.
 * </ol>
 */
public final class Network {
    private static final int VERSION = 1;

    /** The size of one side's embedding of a window. */
    public static final int CHANNELS = 16;

    /** The number of words that hold a cell's channels: two words for X, and then two words for O. */
    public static final int WORDS = 2 * CHANNELS / Long.BYTES;

    /**
     * An embedding's channel is stored with this offset added, as a number from 0 to 63. The sum of four channels then
     * fits in a byte, where 128 stands for 0.
     */
    public static final int BIAS = 32;

    /** The fixed-point scale of a channel: this integer stands for 1. */
    public static final int CHANNEL_ONE = 16;

    /** The top bit of each byte. In a cell's word, that bit is set if the channel is not negative. */
    public static final long SIGNS = 0x8080_8080_8080_8080L;

    public static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    // The index at which each group starts in the array of weights. The head comes first.
    public static final int SHAPE_WEIGHTS = Head.WEIGHTS;
    public static final int MOVE_WEIGHTS = SHAPE_WEIGHTS + Windows.SHAPES * CHANNELS;
    public static final int WEIGHTS = MOVE_WEIGHTS + MoveFeatures.COUNT;

    /** The weights from this index on depend on the rule. The first of them are the hidden layer's biases. */
    public static final int BY_RULE = Head.WEIGHTS - Head.HIDDEN;

    public static final int TRAITS = 4;

    /** Weights are added in slices of this size, because a new JVM compiles a method sooner than it compiles a loop. */
    private static final int SLICE = 16;

    private static final int HEADER_BYTES = header().length;
    private static final int FIRST_WEIGHT = HEADER_BYTES + Windows.COUNT * CHANNELS;
    public static final int FILE_BYTES = FIRST_WEIGHT + Short.BYTES * (WEIGHTS + TRAITS * (WEIGHTS - BY_RULE));

    /** Both sides' embeddings of each window, at the index {@code WORDS * window}. */
    public final long[] embeddings = new long[WORDS * Windows.COUNT];

    // These two arrays have an entry for each side to move, X first.
    final int[][] weights = new int[2][];
    final Head[] heads = new Head[2];

    /** Reads the weights that apply under the board's rules. */
    public Network(byte[] file, PatternBoard board) {
        long[] ofWindows = new long[embeddings.length / 2];
        afterHeader(file).asLongBuffer().get(ofWindows);
        short[] stored = new short[(FILE_BYTES - FIRST_WEIGHT) / Short.BYTES];
        from(file, FIRST_WEIGHT).asShortBuffer().get(stored);
        for (int side = 0; side < 2; side++) {
            boolean sameAsX = side == 1 && traits(board, 1) == traits(board, 0);
            weights[side] = sameAsX ? weights[0] : sum(stored, traits(board, side));
            heads[side] = sameAsX ? heads[0] : new Head(weights[side]);
            long[] ofShapes = new long[2 * Windows.SHAPES];
            for (int window = 0; window < Windows.COUNT; window++) {
                embed(board.patterns, side, window, ofWindows, ofShapes);
            }
        }
    }

    /**
     * Returns the first bytes of a file: "C4NN", and then the version of the format and the network's shape as ints.
     */
    public static byte[] header() {
        ByteBuffer header = ByteBuffer.allocate(7 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(new byte[] {'C', '4', 'N', 'N'});
        header.asIntBuffer().put(new int[] {VERSION, Windows.COUNT, CHANNELS, Head.HIDDEN, WEIGHTS, TRAITS});
        return header.array();
    }

    /**
     * Checks that the file is a network of this version and shape, and returns its bytes from the end of the header.
     */
    public static ByteBuffer afterHeader(byte[] file) {
        byte[] found = Arrays.copyOf(file, HEADER_BYTES);
        if (file.length != FILE_BYTES || !Arrays.equals(found, header())) {
            throw new IllegalArgumentException("a network has " + FILE_BYTES + " bytes and starts with "
                    + Arrays.toString(header()) + ", but this file has " + file.length + " and starts with "
                    + Arrays.toString(found));
        }
        return from(file, HEADER_BYTES);
    }

    private static ByteBuffer from(byte[] file, int offset) {
        return ByteBuffer.wrap(file, offset, file.length - offset).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Returns a bit for each trait that the board's rules have for the side. From the lowest bit up, the traits are: a
     * five can be blocked at both ends; a six does not win; the side has Renju's fouls; its opponent has them.
     */
    public static int traits(PatternBoard board, int side) {
        int opponent = (side ^ 1) + 1;
        return (board.patterns.runs(side).wins(5, opponent, opponent) ? 0 : 1)
                | (board.patterns.runs(side).wins(6, PatternBoard.EMPTY, PatternBoard.EMPTY) ? 0 : 2)
                | (board.legality.renju ? 4 << side : 0);
    }

    private static int[] sum(short[] stored, int traits) {
        int[] sums = new int[WEIGHTS];
        for (int parts = traits << 1 | 1; parts != 0; parts &= parts - 1) {
            int part = Integer.numberOfTrailingZeros(parts);
            for (int from = part == 0 ? 0 : BY_RULE; from < WEIGHTS; from += SLICE) {
                add(stored, part * (WEIGHTS - BY_RULE), sums, from);
            }
        }
        return sums;
    }

    private static void add(short[] stored, int offset, int[] sums, int from) {
        for (int i = from, end = Math.min(WEIGHTS, from + SLICE); i < end; i++) {
            sums[i] += stored[offset + i];
        }
    }

    /**
     * Computes one side's embedding of a window. A window without a stone gets all zeros, so that empty space adds
     * nothing on a board of any size.
     *
     * @param ofShapes the embeddings of the shapes, each of which is packed when it is first needed
     */
    private void embed(Patterns patterns, int side, int window, long[] ofWindows, long[] ofShapes) {
        int seen = 2 * Windows.seenBy(side, window);
        int shapes = 2 * Windows.shapes(patterns, side, window);
        boolean hasStone = Windows.hasStone(window);
        for (int word = 0; word < 2; word++) {
            if (ofShapes[shapes + word] == 0) {
                ofShapes[shapes + word] = packed(weights[side], SHAPE_WEIGHTS + Long.BYTES * (shapes + word));
            }
            // ReLU clamps each byte at 0. A byte that is above 63 is then filled with ones, which clamps it at 63.
            long sum = relu(ofWindows[seen + word] + ofShapes[shapes + word]);
            long tooLarge = sum >>> 6 & EACH_BYTE;
            long clamped = (sum | 63 * tooLarge) & 63 * EACH_BYTE;
            embeddings[WORDS * window + 2 * side + word] = hasStone ? clamped : BIAS * EACH_BYTE;
        }
    }

    /** Rounds eight weights to channels, and packs them into a word in which 128 stands for 0. */
    private static long packed(int[] weights, int first) {
        long word = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            int channel = Math.floorDiv(weights[first + i] * CHANNEL_ONE + Head.WEIGHT_ONE / 2, Head.WEIGHT_ONE);
            word |= (128L + Math.max(-2 * BIAS, Math.min(2 * BIAS - 1, channel))) << (Byte.SIZE * i);
        }
        return word;
    }

    /** Applies ReLU to eight channels of a cell: it removes the offset of 128, and turns negative channels into 0. */
    public static long relu(long channels) {
        long signs = channels & SIGNS;
        return channels & (signs - (signs >>> 7));
    }
}
