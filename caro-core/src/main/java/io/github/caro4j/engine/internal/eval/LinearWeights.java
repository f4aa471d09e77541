package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.internal.text.Resources;
import java.nio.ByteBuffer;

/** The weights of {@link Features}, summed in advance for every {@link Combination}. Immutable. */
public final class LinearWeights {
    public static final LinearWeights FITTED = new LinearWeights(read(Resources.bytes("linear-weights.bin")));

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
        // The first combination is that of an occupied cell, which is worth nothing.
        long occupied = tabulate(0, 0);
        for (int index = 0; index < Combination.COUNT; index++) {
            tabulate(index, occupied);
        }
    }

    /** In one pass over the features, since this runs before a first search. Returns the value. */
    private long tabulate(int index, long baseline) {
        int shapes = Combination.sortedShapes(index);
        int[] ofMover = Features.ofShapes(Features.MOVER, shapes);
        int[] ofWaiter = Features.ofShapes(Features.WAITER, shapes);
        long value = -baseline;
        int made = 0;
        int taken = 0;
        for (int i = 0; i < ofMover.length; i++) {
            value += ((long) weights[ofMover[i]] << 32) + weights[ofWaiter[i]];
            made += weights[ofMover[i] - Features.MOVER + Features.MAKES];
            taken += weights[ofMover[i] - Features.MOVER + Features.TAKES];
        }
        values[index] = value;
        boolean foul = Combination.isLikelyRenjuFoul(shapes);
        valuesUnderRenju[index] = foul ? 0 : value;
        valuesUnderBan[index] = foul && Shape.hasTwoThrees(shapes) ? 0 : value;
        makes[index] = score(made, shapes);
        takes[index] = score(taken, shapes);
        return value;
    }

    private static short score(int sum, int shapes) {
        return (short) (Math.max(-2047, Math.min(2047, sum)) << 4 | shapes >>> 12);
    }

    /** Four bytes each, the highest first. Text would add a twentieth to a first search in a new JVM. */
    private static int[] read(byte[] bytes) {
        int[] weights = new int[Features.COUNT];
        ByteBuffer.wrap(bytes).asIntBuffer().get(weights);
        return weights;
    }

    public int weight(int feature) {
        return weights[feature];
    }
}
