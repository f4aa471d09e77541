package io.github.caro4j.engine.internal;

/** The weights of {@link Features}, summed in advance for every combination of four shapes. Immutable. */
public final class Model {
    public static final Model FITTED = new Model(FittedWeights.read());

    static final int KIND = 7;
    private static final int FOUL_SHAPED = 8;
    static final int VALUE_SHIFT = 4;
    private static final int COMBINATIONS = 1 << 16;

    final int[] weights;

    /**
     * By a cell's shapes, from the low bits up: its kind, whether Renju might forbid it, its value to the waiting side in 28
     * bits, and its value to the side to move. One addition keeps both sums.
     */
    final long[] cells = new long[COMBINATIONS];

    /** The same for X under Renju, to whom a likely foul is worth nothing. */
    final long[] renjuCells = new long[COMBINATIONS];

    /** By a cell's shapes: the best of them, and above it the promise of making them. */
    final short[] makes = new short[COMBINATIONS];

    final short[] takes = new short[COMBINATIONS];

    public Model(int[] weights) {
        this.weights = weights.clone();
        for (int shapes = 0; shapes < COMBINATIONS; shapes++) {
            int twin = withOnePairInOrder(shapes);
            if (twin == shapes) {
                compute(shapes);
            } else {
                cells[shapes] = cells[twin];
                renjuCells[shapes] = renjuCells[twin];
                makes[shapes] = makes[twin];
                takes[shapes] = takes[twin];
            }
        }
    }

    /** Order does not matter, so most entries can be copied from a smaller number with two neighbours swapped. */
    private static int withOnePairInOrder(int shapes) {
        for (int shift = 0; shift < 12; shift += 4) {
            int low = (shapes >>> shift) & 15;
            int high = (shapes >>> (shift + 4)) & 15;
            if (high > low) {
                return shapes ^ ((low ^ high) * 0x11) << shift;
            }
        }
        return shapes;
    }

    private void compute(int shapes) {
        int[] sorted = Features.sorted(shapes);
        int best = sorted[3];
        int second = sorted[2];
        boolean overlong = Shape.countAtLeast(shapes, Shape.OVERLONG) > Shape.countAtLeast(shapes, Shape.OVERLONG + 1);
        int fours = Shape.countAtLeast(shapes, Shape.FOUR);
        boolean likelyFoul =
                best < Shape.WIN && (overlong || fours > 1 || Shape.countAtLeast(shapes, Shape.OPEN_THREE) - fours > 1);
        long flags = Kind.of(best, second) | (likelyFoul || best == Shape.OPEN_FOUR ? FOUL_SHAPED : 0);
        cells[shapes] =
                (((long) sum(Features.MOVER, shapes) << 28) + sum(Features.WAITER, shapes)) << VALUE_SHIFT | flags;
        renjuCells[shapes] = likelyFoul ? (cells[0] & ~15L) | flags : cells[shapes];
        makes[shapes] = (short) (promise(Features.MAKES, shapes) << 4 | best);
        takes[shapes] = (short) (promise(Features.TAKES, shapes) << 4 | best);
    }

    private int promise(int block, int shapes) {
        return Math.max(-2047, Math.min(2047, sum(block, shapes)));
    }

    private int sum(int block, int shapes) {
        int[] sum = {0};
        Features.ofShapes(block, shapes, weight -> sum[0] += weights[weight]);
        return sum[0];
    }

    static boolean isFoulShaped(long entry) {
        return (entry & FOUL_SHAPED) != 0;
    }

    static int forWaiter(long sums) {
        return (int) (sums << 36 >> 36);
    }

    static int forMover(long sums) {
        return (int) ((sums - forWaiter(sums)) >> 28);
    }
}
