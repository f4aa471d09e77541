package io.github.caro4j.engine.internal.pattern;

/**
 * Gives each cell of a board a number, row by row. There is one wall cell after each row, and there are several rows of
 * walls above and below the board. A step in any direction is therefore one addition, and needs no bounds test.
 */
public final class Geometry {

    /** The number of different results of {@link #nearness}. */
    public static final int NEARNESSES = 15;

    private static final int MARGIN = 6;
    private static final int NEAR = 4;

    public final int width;
    public final int height;

    /** The number of cells, with all the walls around the board. */
    public final int size;

    /** What to add to a cell to go one step along the row, the column, the diagonal and the other diagonal. */
    public final int[] steps;

    /**
     * Imagine all the lines of each direction laid end to end. The entry at {@code 4 * cell + direction} is the cell's
     * place in that sequence, where its neighbours in the line are next to it.
     */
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

    /**
     * Classifies the offset between two cells, ignoring rotation and reflection. The result is 0 if they are more than
     * four steps apart.
     */
    public int nearness(int cell, int other) {
        return nearness[size + cell - other];
    }

    /**
     * Returns a bit for each direction in which the two cells share a line and are at most four steps apart. Walls
     * between the cells are ignored.
     */
    public int linesBetween(int cell, int other) {
        return linesBetween[size + cell - other];
    }
}
