package io.github.caro4j.engine.internal.pattern;

/**
 * A cell's four shapes with their directions forgotten, in 16 bits. From the low bits up: its {@link Kind}, whether it
 * looks like a foul, and an index for tables.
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
                        define(index++, best, second, third, worst);
                    }
                }
            }
        }
    }

    private Combination() {}

    private static void define(int index, int best, int second, int third, int worst) {
        int sorted = best << 12 | second << 8 | third << 4 | worst;
        SORTED_SHAPES[index] = (char) sorted;
        // The tables take two fours in one line for an open four.
        int foul = isLikelyRenjuFoul(sorted) || best == Shape.OPEN_FOUR ? FOUL_SHAPED : 0;
        char combination = (char) (index << INDEX_SHIFT | foul | Kind.of(best, second));
        inEveryPlace(best, second, third, worst, combination);
        inEveryPlace(best, second, worst, third, combination);
        inEveryPlace(best, third, second, worst, combination);
        inEveryPlace(best, third, worst, second, combination);
        inEveryPlace(best, worst, second, third, combination);
        inEveryPlace(best, worst, third, second, combination);
    }

    /** Six orders in four rotations each are all 24. */
    private static void inEveryPlace(int a, int b, int c, int d, char combination) {
        int twice = (a << 12 | b << 8 | c << 4 | d) * 0x1_0001;
        for (int shift = 0; shift < 16; shift += 4) {
            BY_SHAPES[(char) (twice >>> shift)] = combination;
        }
    }

    /** Whether the shapes are an overline, two fours or two threes, and no win. */
    public static boolean isLikelyRenjuFoul(int shapes) {
        boolean overlong = Shape.countAtLeast(shapes, Shape.OVERLONG) > Shape.countAtLeast(shapes, Shape.OVERLONG + 1);
        return (overlong || Shape.countAtLeast(shapes, Shape.FOUR) > 1 || Shape.hasTwoThrees(shapes))
                && Shape.countAtLeast(shapes, Shape.WIN) == 0;
    }

    public static int of(int shapes) {
        return BY_SHAPES[(char) shapes];
    }

    public static int index(int combination) {
        return (char) combination >>> INDEX_SHIFT;
    }

    /** The shapes of an index, the worst in the first direction and the best in the last. */
    public static int sortedShapes(int index) {
        return SORTED_SHAPES[index];
    }

    public static int bestShape(int shapes) {
        return Shape.inDirection(SORTED_SHAPES[index(of(shapes))], 3);
    }

    static boolean isFoulShaped(int combination) {
        return (combination & FOUL_SHAPED) != 0;
    }
}
