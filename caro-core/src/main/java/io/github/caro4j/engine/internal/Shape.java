package io.github.caro4j.engine.internal;

/** What a stone on an empty cell would make in one line, weakest first. A shape takes four bits. */
final class Shape {
    static final int DEAD = 0;

    /** Six or more that do not win. As dead as can be, but a foul in Renju. */
    static final int OVERLONG = 1;

    static final int CLOSED_ONE = 2;
    static final int OPEN_ONE = 3;

    // Twos and threes come in grades, by how many cells would raise them: the constants name the lowest.
    static final int CLOSED_TWO = 4;
    static final int OPEN_TWO = 6;
    static final int CLOSED_THREE = 9;
    static final int OPEN_THREE = 11;

    /** One more stone wins. */
    static final int FOUR = 13;

    /** A four that no single reply stops. */
    static final int OPEN_FOUR = 14;

    static final int WIN = 15;
    static final int COUNT = 16;

    private Shape() {}

    /** A cell's shapes in its four directions are packed in 16 bits. */
    static int inDirection(int shapes, int direction) {
        return (shapes >>> (4 * direction)) & 15;
    }

    static int countAtLeast(int shapes, int least) {
        int count = 0;
        for (int direction = 0; direction < 4; direction++) {
            count += inDirection(shapes, direction) >= least ? 1 : 0;
        }
        return count;
    }
}
