package io.github.caro4j.engine.internal.pattern;

/** What a stone on an empty cell would make in one line, weakest first. A shape takes four bits. */
public final class Shape {
    public static final int DEAD = 0;

    /** Six or more that do not win. As dead as can be, but a foul in Renju. */
    public static final int OVERLONG = 1;

    public static final int CLOSED_ONE = 2;
    public static final int OPEN_ONE = 3;

    // Twos and threes come in grades, by how many cells would raise them: the constants name the lowest.
    public static final int CLOSED_TWO = 4;
    public static final int OPEN_TWO = 6;
    public static final int CLOSED_THREE = 9;
    public static final int OPEN_THREE = 11;

    /** One more stone wins. */
    public static final int FOUR = 13;

    /** A four that no single reply stops. */
    public static final int OPEN_FOUR = 14;

    public static final int WIN = 15;
    public static final int COUNT = 16;

    private Shape() {}

    /** A cell's shapes in its four directions are packed in 16 bits. */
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
