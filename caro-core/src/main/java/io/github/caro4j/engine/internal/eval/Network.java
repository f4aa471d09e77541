package io.github.caro4j.engine.internal.eval;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The weights of a small neural network that corrects the linear evaluation under one win rule. Immutable.
 *
 * <pre>{@code
 * for each empty cell:
 *   4 windows, one for each direction         a window is the 4 + 4 cells around the cell, 7,381 patterns in all
 *      | embedding: 7,381 x 16 for each side
 *   4 x 32
 *      | add the four, then ReLU
 *   32 channels ------------------------------------------------------+    Accumulator
 *      | sum over the board                                           |
 * - - -|- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - | - - - - - - - -
 *   32 sums + 12 scalar inputs                                        |    Head
 *      | hidden layer: 44 x 32, then ReLU                             |
 *   32 hidden units                                                   |
 *      |-- value layer:  32 x 1  --> correction of the value          |
 *      |-- risk layer:   33 x 1  --> risk                             v
 *      '-- policy layer: 33 x 32 --> 32 policy weights --> dot product: correction of the cell's ordering score
 * }</pre>
 *
 * <p>The 33rd input of the risk and policy layers is a constant 1, which gives them a bias. All the arithmetic is in
 * integers, so every platform gets the same result. Eight channels are packed into one {@code long}, which the code
 * calls a word, so that one addition adds all eight.
 *
 * <p>A weights file is for one side. It holds a byte for each channel of each of the {@link Windows}, seen with that
 * side's stones as X. The weights of the side's {@link Head} follow as little-endian shorts. Under a rule that treats
 * the sides alike, both sides use the same file.
 */
public final class Network {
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

    /** Both sides' embeddings of each window, at the index {@code WORDS * window}. */
    public final long[] embeddings = new long[WORDS * Windows.COUNT];

    /** The head for each side to move, X first. */
    final Head[] heads;

    public Network(byte[] fileOfX, byte[] fileOfO) {
        ByteBuffer x = ByteBuffer.wrap(fileOfX).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer o = ByteBuffer.wrap(fileOfO).order(ByteOrder.LITTLE_ENDIAN);
        long[] wordsOfX = new long[embeddings.length / 2];
        long[] wordsOfO = new long[embeddings.length / 2];
        x.asLongBuffer().get(wordsOfX);
        o.asLongBuffer().get(wordsOfO);
        char[] swapped = Windows.swapped();
        for (int window = 0; window < Windows.COUNT; window++) {
            embeddings[WORDS * window] = wordsOfX[2 * window];
            embeddings[WORDS * window + 1] = wordsOfX[2 * window + 1];
            embeddings[WORDS * window + 2] = wordsOfO[2 * swapped[window]];
            embeddings[WORDS * window + 3] = wordsOfO[2 * swapped[window] + 1];
        }
        heads = new Head[] {headIn(x), headIn(o)};
    }

    private static Head headIn(ByteBuffer bytes) {
        short[] weights = new short[Head.WEIGHTS];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = bytes.getShort(CHANNELS * Windows.COUNT + Short.BYTES * i);
        }
        return new Head(weights);
    }

    /** Applies ReLU to eight channels of a cell: it removes the offset of 128, and turns negative channels into 0. */
    public static long relu(long channels) {
        long signs = channels & SIGNS;
        return channels & (signs - (signs >>> 7));
    }
}
