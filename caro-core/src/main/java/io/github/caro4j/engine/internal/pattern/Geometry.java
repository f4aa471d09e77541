package io.github.caro4j.engine.internal.pattern;

/**
 * Numbers the cells of a board row by row, with a wall after each row and a margin of walls above and below, so that a
 * step in any direction is an addition that needs no bounds test.
 */
public final class Geometry {
    public static final int NEARNESSES = 15;
    private static final int MARGIN = 6;
    private static final int NEAR = 4;

    public final int width;
    public final int height;
    public final int size;
    public final int[] steps;

    /** The first and last word of a set of cells that can hold a cell of the board. */
    public final int firstWord;

    public final int lastWord;

    /** By {@code 4 * cell + direction}: where the cell stands when the lines of that direction are laid end to end. */
    final int[] places;

    final int placeCount;

    private final int stride;
    private final int origin;
    private final byte[] nearness;
    private final byte[] linesBetween;

    Geometry(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 1;
        origin = MARGIN * (stride + 1);
        size = 2 * origin + height * stride;
        steps = new int[] {1, stride, stride + 1, stride - 1};
        firstWord = origin >>> 6;
        lastWord = cell(width - 1, height - 1) >>> 6;
        places = new int[4 * size];
        int place = 2 * MARGIN;
        for (int direction = 0; direction < 4; direction++) {
            for (int start = 0; start < steps[direction]; start++) {
                for (int cell = start; cell < size; cell += steps[direction]) {
                    places[4 * cell + direction] = place++;
                }
            }
        }
        placeCount = place;
        nearness = new byte[2 * size];
        linesBetween = new byte[2 * size];
        for (int i = -NEAR; i <= NEAR; i++) {
            for (int j = -NEAR; j <= NEAR; j++) {
                int far = Math.max(Math.abs(i), Math.abs(j));
                nearness[size + i * stride + j] = (byte) (far * (far + 1) / 2 + Math.min(Math.abs(i), Math.abs(j)));
            }
            for (int direction = 0; direction < 4; direction++) {
                linesBetween[size + i * steps[direction]] |= (byte) (1 << direction);
            }
        }
    }

    public int cell(int x, int y) {
        return origin + y * stride + x;
    }

    public int x(int cell) {
        return (cell - origin) % stride;
    }

    public int y(int cell) {
        return (cell - origin) / stride;
    }

    /** A number for each way in which two cells can lie within four steps of each other, and 0 if they do not. */
    public int nearness(int cell, int other) {
        return nearness[size + cell - other];
    }

    /** A bit for each direction in which the cells are within four steps. Walls between them are not seen. */
    public int linesBetween(int cell, int other) {
        return linesBetween[size + cell - other];
    }
}
