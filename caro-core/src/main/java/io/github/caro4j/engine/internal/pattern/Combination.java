package io.github.caro4j.engine.internal.pattern;

/**
 * A cell's four {@link Shape}s without their order. A three in the row with a four in the column is worth as much as
 * the other way round, so the 65,536 ways to have four shapes reduce to 3,876 combinations.
 *
 * <p>A combination is an int of 16 bits. Bits 0 to 2 hold its {@link Kind}. Bit 3 is set if the move might be a foul.
 * The other bits hold an index from 0 to {@link #COUNT} - 1, for tables of weights.
 */
public final class Combination {
    public static final int COUNT = 3876;

    static final int KIND = 7;
    private static final int FOUL_SHAPED = 8;
    private static final int INDEX_SHIFT = 4;

    private static final char[] BY_SHAPES = new char[1 << 16];
    private static final char[] SORTED_SHAPES = new char[COUNT];

    static {
        int index = 0;
        for (int best = 0; best < Shape.COUNT; best++) {
            for (int second = 0; second <= best; second++) {
                for (int third = 0; third <= second; third++) {
                    for (int worst = 0; worst <= third; worst++) {
                        define(BY_SHAPES, index++, best, second, third, worst);
                    }
                }
            }
        }
    }

    private Combination() {}

    /** The table is passed in, because a static field is slow to read while its class is being initialized. */
    private static void define(char[] table, int index, int best, int second, int third, int worst) {
        int sorted = best << 12 | second << 8 | third << 4 | worst;
        SORTED_SHAPES[index] = (char) sorted;
        // The shape tables report two fours in one line as an open four, so an open four might be a foul too.
        int foul = isLikelyRenjuFoul(sorted) || best == Shape.OPEN_FOUR ? FOUL_SHAPED : 0;
        char combination = (char) (index << INDEX_SHIFT | foul | Kind.of(best, second));
        inEveryPlace(table, best, second, third, worst, combination);
        inEveryPlace(table, best, second, worst, third, combination);
        inEveryPlace(table, best, third, second, worst, combination);
        inEveryPlace(table, best, third, worst, second, combination);
        inEveryPlace(table, best, worst, second, third, combination);
        inEveryPlace(table, best, worst, third, second, combination);
    }

    /**
     * Stores the combination under the four rotations of this order. Six orders with four rotations each give all 24
     * orders.
     */
    private static void inEveryPlace(char[] table, int a, int b, int c, int d, char combination) {
        int twice = (a << 12 | b << 8 | c << 4 | d) * 0x1_0001;
        for (int shift = 0; shift < 16; shift += 4) {
            table[(char) (twice >>> shift)] = combination;
        }
    }

    /**
     * Returns whether the shapes hold an overline, two fours or two threes, and no win. Only the real rules can say
     * whether such a move is a foul.
     */
    public static boolean isLikelyRenjuFoul(int shapes) {
        boolean overlong = Shape.countAtLeast(shapes, Shape.OVERLONG) > Shape.countAtLeast(shapes, Shape.OVERLONG + 1);
        return (overlong || Shape.countAtLeast(shapes, Shape.FOUR) > 1 || Shape.hasTwoThrees(shapes))
                && Shape.countAtLeast(shapes, Shape.WIN) == 0;
    }

    /** Returns the combination of four shapes that are packed in the low 16 bits. */
    public static int of(int shapes) {
        return BY_SHAPES[(char) shapes];
    }

    public static int index(int combination) {
        return (char) combination >>> INDEX_SHIFT;
    }

    /**
     * Returns the four shapes of the combination with this index. The worst shape is in the lowest four bits, and the
     * best in the highest.
     */
    public static int sortedShapes(int index) {
        return SORTED_SHAPES[index];
    }

    public static int bestShape(int shapes) {
        return Shape.inDirection(SORTED_SHAPES[index(of(shapes))], 3);
    }

    public static boolean isFoulShaped(int combination) {
        return (combination & FOUL_SHAPED) != 0;
    }
}
