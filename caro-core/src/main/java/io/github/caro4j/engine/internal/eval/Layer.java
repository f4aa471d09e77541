package io.github.caro4j.engine.internal.eval;

/**
 * A fully connected layer, with no bias and no activation. The weights of two outputs share one {@code long}, so that
 * one multiplication serves both outputs. Immutable.
 */
final class Layer {
    /** The number of output pairs that are summed in one pass. The JIT compiler keeps that many sums in registers. */
    private static final int BLOCK = 8;

    private final int inputs;
    private final long[][] blocks;

    /**
     * Reads the weights from index {@code start} on, with all the weights of the first input first. There may be at
     * most 64 inputs, and the number of outputs must be a multiple of 16.
     */
    Layer(short[] weights, int start, int inputs, int outputs) {
        this.inputs = inputs;
        blocks = new long[outputs / (2 * BLOCK)][inputs * BLOCK];
        for (int input = 0, at = start; input < inputs; input++) {
            for (int pair = 0; pair < outputs / 2; pair++, at += 2) {
                blocks[pair / BLOCK][input * BLOCK + pair % BLOCK] = weights[at] + ((long) weights[at + 1] << 32);
            }
        }
    }

    /** Multiplies the inputs by the weights. Many inputs are 0 after ReLU, so a bit mask is used to skip them. */
    void apply(int[] from, int[] into) {
        long mask = 0;
        for (int input = 0; input < inputs; input++) {
            mask |= (long) ((from[input] | -from[input]) >>> 31) << input;
        }
        for (int block = 0; block < blocks.length; block++) {
            applyBlock(blocks[block], from, mask, into, 2 * BLOCK * block);
        }
    }

    private static void applyBlock(long[] pairs, int[] from, long mask, int[] into, int first) {
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        long e = 0;
        long f = 0;
        long g = 0;
        long h = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            int input = Long.numberOfTrailingZeros(left);
            long value = from[input];
            int at = input * BLOCK;
            a += value * pairs[at];
            b += value * pairs[at + 1];
            c += value * pairs[at + 2];
            d += value * pairs[at + 3];
            e += value * pairs[at + 4];
            f += value * pairs[at + 5];
            g += value * pairs[at + 6];
            h += value * pairs[at + 7];
        }
        split(a, into, first);
        split(b, into, first + 2);
        split(c, into, first + 4);
        split(d, into, first + 6);
        split(e, into, first + 8);
        split(f, into, first + 10);
        split(g, into, first + 12);
        split(h, into, first + 14);
    }

    /** Unpacks two sums. A negative low sum has borrowed from the high sum, so it is subtracted first. */
    private static void split(long sums, int[] into, int at) {
        into[at] = (int) sums;
        into[at + 1] = (int) ((sums - (int) sums) >> 32);
    }
}
