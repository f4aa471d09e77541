package io.github.caro4j.engine.internal.pattern;

/**
 * Derives one side's {@link Shape}s from its win rule, by recursion. A four is one stone short of a win, a three is one
 * stone short of a four, and so on.
 *
 * <p>The line around the new stone is split into a left and a right <em>half</em>. A half is encoded as an int:
 *
 * <ul>
 *   <li>Bit 0 is set if the half ends at a wall or the edge, and not at an opponent's stone.
 *   <li>Bits 1 and up have a 1 for each of the side's stones, the nearest cell first.
 *   <li>The highest set bit is not a stone. It marks the first blocked cell, or the end of the reach.
 * </ul>
 *
 * <p>Cells beyond the reach are assumed to favour the side. A shape may therefore be too strong, but is never too weak.
 */
final class ShapeFinder {
    private final RunTable runs;
    private final int reach;
    private final int halves;

    /** Remembers the shape of each pair of halves, plus one. An entry of 0 has not been computed yet. */
    private final byte[] shapesPlusOne;

    ShapeFinder(RunTable runs, int reach) {
        this.runs = runs;
        this.reach = reach;
        halves = 4 << reach;
        shapesPlusOne = new byte[halves * halves];
    }

    /**
     * Encodes marks of two bits each as a half. The nearest cell is in the lowest bits, or in the highest if
     * {@code reversed} is true.
     */
    int half(int cells, int ownMark, boolean reversed) {
        int stones = 0;
        for (int i = 0; i < reach; i++) {
            int mark = (cells >>> (2 * (reversed ? reach - 1 - i : i))) & 3;
            if (mark != ownMark && mark != PatternBoard.EMPTY) {
                return (1 << i | stones) * 2 + (mark == PatternBoard.WALL ? 1 : 0);
            }
            stones |= mark == ownMark ? 1 << i : 0;
        }
        return (1 << reach | stones) * 2;
    }

    /** Returns the shape for every left half, with this right half. */
    byte[] shapesByLeft(int right) {
        byte[] shapes = new byte[halves];
        for (int left = 2; left < halves; left++) {
            shapes[left] = (byte) shape(left, right);
        }
        return shapes;
    }

    /** Returns the shape of a line. A line and its mirror image have the same shape, so they share an entry. */
    private int shape(int left, int right) {
        int index = Math.min(left, right) * halves + Math.max(left, right);
        if (shapesPlusOne[index] == 0) {
            shapesPlusOne[index] = (byte) (derive(left, right) + 1);
        }
        return shapesPlusOne[index] - 1;
    }

    private int derive(int left, int right) {
        int length = run(left) + 1 + run(right);
        if (runs.wins(length, end(left), end(right))) {
            return Shape.WIN;
        }
        int[] ways = new int[Shape.COUNT];
        for (int i = 0; i < reach; i++) {
            ways[isEmpty(left, i) ? shape(withStone(left, i), right) : Shape.DEAD]++;
            ways[isEmpty(right, i) ? shape(left, withStone(right, i)) : Shape.DEAD]++;
        }
        if (ways[Shape.WIN] > 0) {
            return canBeStopped(left, right) || canBeStopped(right, left) ? Shape.FOUR : Shape.OPEN_FOUR;
        }
        if (length > 5) {
            return Shape.OVERLONG;
        }
        int openThrees = ways[Shape.OPEN_THREE] + ways[Shape.OPEN_THREE + 1];
        int closedThrees = ways[Shape.CLOSED_THREE] + ways[Shape.CLOSED_THREE + 1];
        if (ways[Shape.OPEN_FOUR] > 0) {
            return Shape.OPEN_THREE + (ways[Shape.OPEN_FOUR] > 1 ? 1 : 0);
        } else if (ways[Shape.FOUR] > 0) {
            return Shape.CLOSED_THREE + (ways[Shape.FOUR] > 2 ? 1 : 0);
        } else if (openThrees > 0) {
            return Shape.OPEN_TWO + Math.max(0, Math.min(2, openThrees - 2));
        } else if (closedThrees > 0) {
            return Shape.CLOSED_TWO + (closedThrees > 3 ? 1 : 0);
        } else if (ways[Shape.OPEN_TWO] + ways[Shape.OPEN_TWO + 1] + ways[Shape.OPEN_TWO + 2] > 0) {
            return Shape.OPEN_ONE;
        }
        return ways[Shape.CLOSED_TWO] + ways[Shape.CLOSED_TWO + 1] > 0 ? Shape.CLOSED_ONE : Shape.DEAD;
    }

    /** Returns whether the opponent has a reply in the first half that leaves the line without a four. */
    private boolean canBeStopped(int half, int other) {
        for (int i = 0; i < reach; i++) {
            int blocked = (1 << i | ((half >>> 1) & ((1 << i) - 1))) * 2;
            if (isEmpty(half, i) && shape(blocked, other) < Shape.FOUR) {
                return true;
            }
        }
        return false;
    }

    /** Returns the number of cells in the half before the first blocked cell. */
    private static int room(int half) {
        return Integer.SIZE - 2 - Integer.numberOfLeadingZeros(half);
    }

    private static boolean isEmpty(int half, int i) {
        return i < room(half) && (half & (2 << i)) == 0;
    }

    private static int withStone(int half, int i) {
        return half | 2 << i;
    }

    /** Returns the number of stones that the half adds to the run through the centre. */
    private static int run(int half) {
        return Math.min(room(half), Integer.numberOfTrailingZeros(~(half >>> 1)));
    }

    /** Returns the mark beyond the run's end, as {@link RunTable} expects it. X stands for any stone. */
    private int end(int half) {
        if (run(half) < room(half)) {
            return PatternBoard.EMPTY;
        }
        return room(half) == reach ? RunTable.UNKNOWN : half % 2 == 1 ? PatternBoard.WALL : PatternBoard.X;
    }
}
