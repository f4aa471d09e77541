package io.github.caro4j.engine.internal.pattern;

/**
 * What a stone on an empty cell would make in one line. The constants go from weakest to strongest, and each fits in
 * four bits.
 */
public final class Shape {

    /** The stone can never be part of a winning run in this line. */
    public static final int DEAD = 0;

    /** The stone makes a run of six or more that does not win. Such a run is useless, and a foul under Renju. */
    public static final int OVERLONG = 1;

    public static final int CLOSED_ONE = 2;
    public static final int OPEN_ONE = 3;

    // Twos and threes have two or three grades each. The more cells would improve the shape, the higher its grade. Each
    // constant is the lowest grade.
    public static final int CLOSED_TWO = 4;
    public static final int OPEN_TWO = 6;
    public static final int CLOSED_THREE = 9;
    public static final int OPEN_THREE = 11;

    /** One more stone in the line wins. */
    public static final int FOUR = 13;

    /** The stone makes a four that no single reply stops. */
    public static final int OPEN_FOUR = 14;

    public static final int WIN = 15;
    public static final int COUNT = 16;

    private Shape() {}

    /** Returns one of a cell's four shapes. They are packed in 16 bits, with direction 0 in the lowest four. */
    public static int inDirection(int shapes, int direction) {
        return (shapes >>> (4 * direction)) & 15;
    }

    public static int countAtLeast(int shapes, int least) {
        int count = 0;
        for (int direction = 0; direction < 4; direction++) {
            count += inDirection(shapes, direction) >= least ? 1 : 0;
        }
        return count;
    }

    public static boolean hasTwoThrees(int shapes) {
        return countAtLeast(shapes, OPEN_THREE) - countAtLeast(shapes, FOUR) > 1;
    }
}
