package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.internal.text.Resources;
import java.nio.ByteBuffer;

/**
 * The weights of the linear model that {@link Features} describes, with their sums computed in advance for every
 * {@link Combination} of four shapes. Immutable.
 */
public final class LinearWeights {
    public static final LinearWeights FITTED = new LinearWeights(read("linear-weights.bin"), false);

    /** This class is loaded only under a rule that needs its weights, so that no other first search is delayed. */
    private static final class ShortWins {
        static final LinearWeights FITTED = new LinearWeights(read("short-win-weights.bin"), true);
    }

    private final int[] weights;
    private final boolean forShortWins;

    /**
     * The value of a cell for a side, indexed by that side's combination on the cell. The high 32 bits apply when that
     * side is to move, and the low 32 bits apply when it is not. One addition therefore updates both sums.
     */
    final long[] values = new long[Combination.COUNT];

    /** The values for X under Renju. A cell that is probably a foul is worth nothing to X. */
    final long[] valuesUnderRenju = new long[Combination.COUNT];

    /** The values for both sides under a ban on double threes. */
    final long[] valuesUnderBan = new long[Combination.COUNT];

    /**
     * The ordering score for making a combination, in the high 12 bits. The low 4 bits are the combination's best
     * shape.
     */
    final short[] attackScores = new short[Combination.COUNT];

    /** The same as {@link #attackScores}, for taking a combination away from the opponent. */
    final short[] defenceScores = new short[Combination.COUNT];

    /** The flag says whether the weights were fitted to rules under which fewer than five stones can win. */
    public LinearWeights(int[] weights, boolean forShortWins) {
        this.forShortWins = forShortWins;
        this.weights = weights.clone();
        // The first combination is that of an occupied cell, which is worth nothing.
        long occupied = tabulate(0, 0);
        for (int index = 0; index < Combination.COUNT; index++) {
            tabulate(index, occupied);
        }
    }

    /**
     * Fills in all the tables for one combination, and returns its value. The tables are filled together because this
     * code runs before the first search in a new JVM, where its time matters.
     */
    private long tabulate(int index, long baseline) {
        int shapes = Combination.sortedShapes(index);
        long value = -baseline;
        int made = 0;
        int taken = 0;
        for (int weight : Features.ofShapes(Features.MOVER_SHAPES, shapes)) {
            value += ((long) weights[weight] << 32) + weights[Features.ofOpponent(weight, forShortWins)];
            made += weights[weight - Features.MOVER_SHAPES + Features.ATTACK_SHAPES];
            taken += weights[weight - Features.MOVER_SHAPES + Features.DEFENCE_SHAPES];
        }
        values[index] = value;
        boolean foul = Combination.isFoulShaped(Combination.of(shapes)) && Combination.isLikelyRenjuFoul(shapes);
        valuesUnderRenju[index] = foul ? 0 : value;
        valuesUnderBan[index] = foul && Shape.hasTwoThrees(shapes) ? 0 : value;
        attackScores[index] = score(made, shapes);
        defenceScores[index] = score(taken, shapes);
        return value;
    }

    private static short score(int sum, int shapes) {
        return (short) (Math.max(-2047, Math.min(2047, sum)) << 4 | shapes >>> 12);
    }

    /** Reads big-endian ints. The file is binary because parsing text made the first search in a new JVM 5% slower. */
    private static int[] read(String resource) {
        int[] weights = new int[Features.COUNT];
        ByteBuffer.wrap(Resources.bytes(resource)).asIntBuffer().get(weights);
        return weights;
    }

    /**
     * Returns the weights that suit a rule. If fewer than five stones can win, every shape is far more common and worth
     * far less. The weights for fives are then replaced by the shipped weights for such rules.
     */
    public LinearWeights suitedTo(Patterns patterns) {
        return patterns.hasShortWins() && !forShortWins ? ShortWins.FITTED : this;
    }

    public int weight(int feature) {
        return weights[feature];
    }
}
