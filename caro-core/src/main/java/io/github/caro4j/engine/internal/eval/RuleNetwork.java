package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;

/** A {@link Network} made ready for one rule, in words of {@link Channels}. Immutable. */
public final class RuleNetwork {
    private static final int WORDS = Channels.WORDS;

    /** The first and third channel of a word, 32 bits apart. */
    private static final long EVERY_OTHER = 0x0000_FFFF_0000_FFFFL;

    private final int rule;

    /** Each window's channels, added up. */
    final long[] channels = new long[WORDS * Windows.COUNT];

    private final short[] weights;

    /** The weights of each hidden unit, and last those of the ordering, as {@link #dot} takes them. */
    private final long[] pairs = new long[2 * WORDS * (Network.HIDDEN + 1)];

    /** The rule is a number that {@link Network#ruleOf} gave. */
    public RuleNetwork(Network network, int rule) {
        this.weights = network.weights;
        this.rule = rule;
        Patterns patterns = Patterns.of(RuleSet.presets().get(rule));
        for (int window = 1; window < Windows.COUNT; window++) {
            add(WORDS * window, window, Windows.shapes(patterns, 0, window));
            add(WORDS * window + WORDS / 2, Windows.swapped(window), Windows.shapes(patterns, 1, window));
        }
        for (int pair = 0; pair < pairs.length; pair++) {
            int unit = pair / (2 * WORDS);
            int first = (unit < Network.HIDDEN ? Network.OF_INPUTS + unit * Network.INPUTS : Network.OF_ORDERING)
                    + pair / 2 % WORDS * 4
                    + pair % 2;
            pairs[pair] = ((long) weights[first] << 32) + weights[first + 2];
        }
    }

    private void add(int firstWord, int window, int shapes) {
        int own = Network.OF_WINDOWS + window * Network.CHANNELS;
        int shared = Network.OF_SHAPES + shapes * Network.CHANNELS;
        channels[firstWord] = word(own) + word(shared);
        channels[firstWord + 1] = word(own + 4) + word(shared + 4);
    }

    private long word(int first) {
        return weights[first]
                + ((long) weights[first + 1] << 16)
                + ((long) weights[first + 2] << 32)
                + ((long) weights[first + 3] << 48);
    }

    /** Of the value. The words are the sums of the mover's channels, and then of the other side's. */
    long correction(int side, int linear, long a, long b, long c, long d) {
        int input = Math.max(-Network.LARGEST_LINEAR, Math.min(Network.LARGEST_LINEAR, linear))
                * Network.INPUT_ONE
                / Evaluator.VALUE_SCALE;
        int biases = Network.BIASES + (2 * rule + side) * Network.HIDDEN;
        long correction = 0;
        for (int unit = 0; unit < Network.HIDDEN; unit++) {
            int sum = weights[biases + unit] * Network.INPUT_ONE
                    + weights[Network.OF_INPUTS + (unit + 1) * Network.INPUTS - 1] * input
                    + dot(unit, a, b, c, d);
            correction += (long) (sum & ~(sum >> 31)) * weights[Network.OF_HIDDEN + unit];
        }
        return correction
                * Evaluator.VALUE_SCALE
                / ((long) Network.INPUT_ONE * Network.WEIGHT_ONE * Network.WEIGHT_ONE);
    }

    /** Of an ordering score. The words are the cell's channels, the mover's first. */
    int scoreCorrection(long a, long b, long c, long d) {
        return dot(Network.HIDDEN, a, b, c, d) / (Network.CHANNEL_ONE * Network.WEIGHT_ONE / MoveOrdering.SCALE);
    }

    /**
     * Two channels times two weights in the other order leave the sum of both products in the high half. The low half
     * is rounded away.
     */
    private int dot(int unit, long a, long b, long c, long d) {
        int at = 2 * WORDS * unit;
        long sum = (a & EVERY_OTHER) * pairs[at]
                + ((a >>> 16) & EVERY_OTHER) * pairs[at + 1]
                + (b & EVERY_OTHER) * pairs[at + 2]
                + ((b >>> 16) & EVERY_OTHER) * pairs[at + 3]
                + (c & EVERY_OTHER) * pairs[at + 4]
                + ((c >>> 16) & EVERY_OTHER) * pairs[at + 5]
                + (d & EVERY_OTHER) * pairs[at + 6]
                + ((d >>> 16) & EVERY_OTHER) * pairs[at + 7];
        return (int) ((sum + (1L << 31)) >> 32);
    }
}
