package io.github.caro4j.engine.internal.eval;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A small network that corrects the linear evaluation under one win rule. Immutable.
 *
 * <p>For each side, each of an empty cell's four {@link Windows} has a vector of channels. The cell adds the four and
 * drops what is negative. The {@link Head} of the side to move turns a cell's channels into an ordering score, and
 * their sums over the board into a value.
 *
 * <p>A side's weights are a byte for each channel of each window, with that side's stones as X, and then its head's.
 * Under a rule that treats the sides alike, both have the same.
 */
public final class Network {
    /** For one side. */
    public static final int CHANNELS = 16;

    /** A cell's channels are a byte each: two words for X, and then two for O. */
    public static final int WORDS = 2 * CHANNELS / Long.BYTES;

    /**
     * A window's channel is stored with this added, and stays below twice this. Four of them then add up within a byte.
     */
    public static final int BIAS = 32;

    /** What stands for 1 in a channel. */
    public static final int CHANNEL_ONE = 16;

    /** The top bit of each of a cell's channels, which is set unless the channel is negative. */
    public static final long SIGNS = 0x8080_8080_8080_8080L;

    public static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;

    /** By window. */
    public final long[] channels = new long[WORDS * Windows.COUNT];

    final Head[] heads;

    public Network(byte[] ofX, byte[] ofO) {
        ByteBuffer x = ByteBuffer.wrap(ofX).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer o = ByteBuffer.wrap(ofO).order(ByteOrder.LITTLE_ENDIAN);
        long[] wordsOfX = new long[channels.length / 2];
        long[] wordsOfO = new long[channels.length / 2];
        x.asLongBuffer().get(wordsOfX);
        o.asLongBuffer().get(wordsOfO);
        char[] swapped = Windows.swapped();
        for (int window = 0; window < Windows.COUNT; window++) {
            channels[WORDS * window] = wordsOfX[2 * window];
            channels[WORDS * window + 1] = wordsOfX[2 * window + 1];
            channels[WORDS * window + 2] = wordsOfO[2 * swapped[window]];
            channels[WORDS * window + 3] = wordsOfO[2 * swapped[window] + 1];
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

    /** Takes the bias off eight channels of a cell, and makes the negative ones 0. */
    public static long positive(long biased) {
        long signs = biased & SIGNS;
        return biased & (signs - (signs >>> 7));
    }
}
