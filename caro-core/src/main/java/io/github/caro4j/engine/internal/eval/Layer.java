package io.github.caro4j.engine.internal.eval;

/**
 * A fully connected layer with 32 outputs and no activation. The weights of two outputs share one {@code long}, so that
 * one multiplication serves both outputs. Immutable.
 */
final class Layer {
    static final int PAIRS = 16;

    /** The weights of each input. */
    private final long[][] rows;

    /**
     * Reads the weights from index {@code start} on, with all the weights of the first input first. The last input
     * carries the bias, and the number of the other inputs must be a multiple of 4.
     */
    Layer(int[] weights, int start, int inputs) {
        rows = new long[inputs][PAIRS];
        for (int i = 0; i < inputs * PAIRS; i++) {
            rows[i / PAIRS][i % PAIRS] = weights[start + 2 * i] + ((long) weights[start + 2 * i + 1] << 32);
        }
    }

    /** Multiplies the inputs by the weights. The array of sums is overwritten. */
    void apply(int[] from, long[] sums, int[] into) {
        int last = rows.length - 1;
        for (int pair = 0; pair < PAIRS; pair++) {
            sums[pair] = from[last] * rows[last][pair];
        }
        for (int input = 0; input < last; input += 4) {
            addFourInputs(from, input, sums);
        }
        for (int pair = 0; pair < PAIRS; pair++) {
            // A negative low sum has borrowed from the high sum, so it is subtracted first.
            into[2 * pair] = (int) sums[pair];
            into[2 * pair + 1] = (int) ((sums[pair] - (int) sums[pair]) >> 32);
        }
    }

    /** Taking four inputs at once saves three of every four reads and writes of the sums. */
    private void addFourInputs(int[] from, int at, long[] sums) {
        for (int pair = 0; pair < PAIRS; pair++) {
            sums[pair] += from[at] * rows[at][pair]
                    + from[at + 1] * rows[at + 1][pair]
                    + from[at + 2] * rows[at + 2][pair]
                    + from[at + 3] * rows[at + 3][pair];
        }
    }
}
