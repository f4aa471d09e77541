package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.internal.text.Resources;
import io.github.caro4j.internal.text.Words;

/** The weights of {@link Features}, summed in advance for every {@link Combination}. Immutable. */
public final class LinearWeights {
    public static final LinearWeights FITTED = new LinearWeights(parse(Resources.text("linear-weights.txt")));

    final int[] weights;

    /** A cell's value to the waiting side, and in the high half to the side to move. One addition keeps both sums. */
    final long[] values = new long[Combination.COUNT];

    /** The same for X under Renju, to whom a likely foul is worth nothing. */
    final long[] valuesUnderRenju = new long[Combination.COUNT];

    /** The same for either side under a ban on double threes. */
    final long[] valuesUnderBan = new long[Combination.COUNT];

    /** The best shape, and above it the ordering score for making them all. */
    final short[] makes = new short[Combination.COUNT];

    final short[] takes = new short[Combination.COUNT];

    public LinearWeights(int[] weights) {
        this.weights = weights.clone();
        long occupied = value(0);
        for (int index = 0; index < Combination.COUNT; index++) {
            int shapes = Combination.sortedShapes(index);
            values[index] = value(shapes) - occupied;
            valuesUnderRenju[index] = Combination.isLikelyRenjuFoul(shapes) ? 0 : values[index];
            valuesUnderBan[index] = Shape.hasTwoThrees(shapes) ? valuesUnderRenju[index] : values[index];
            makes[index] = score(Features.MAKES, shapes);
            takes[index] = score(Features.TAKES, shapes);
        }
    }

    private static int[] parse(String text) {
        int[] weights = new int[Features.COUNT];
        Words words = new Words(text);
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Integer.parseInt(words.next());
        }
        return weights;
    }

    public int weight(int feature) {
        return weights[feature];
    }

    private long value(int shapes) {
        return ((long) sum(Features.MOVER, shapes) << 32) + sum(Features.WAITER, shapes);
    }

    private short score(int block, int shapes) {
        return (short) (Math.max(-2047, Math.min(2047, sum(block, shapes))) << 4 | shapes >>> 12);
    }

    private int sum(int block, int shapes) {
        int sum = 0;
        for (int feature : Features.ofShapes(block, shapes)) {
            sum += weights[feature];
        }
        return sum;
    }
}
