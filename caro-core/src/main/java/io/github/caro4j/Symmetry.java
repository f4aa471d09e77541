package io.github.caro4j;

import static java.util.Objects.requireNonNull;

/** The eight symmetries of the square. On an oblong board, the quarter turns and transpositions swap its sides. */
public enum Symmetry {
    /** Changes nothing. */
    IDENTITY(false, false, false),
    /** A quarter turn clockwise. */
    ROTATE_90(true, true, false),
    /** A half turn. */
    ROTATE_180(false, true, true),
    /** A quarter turn anticlockwise. */
    ROTATE_270(true, false, true),
    /** Swaps left and right. */
    FLIP_LEFT_RIGHT(false, true, false),
    /** Swaps top and bottom. */
    FLIP_TOP_BOTTOM(false, false, true),
    /** Mirrors in the diagonal through the top left corner. */
    TRANSPOSE(true, false, false),
    /** Mirrors in the diagonal through the top right corner. */
    ANTI_TRANSPOSE(true, true, true);

    final boolean swapsAxes;
    private final boolean thenFlipsX;
    private final boolean thenFlipsY;

    Symmetry(boolean swapsAxes, boolean thenFlipsX, boolean thenFlipsY) {
        this.swapsAxes = swapsAxes;
        this.thenFlipsX = thenFlipsX;
        this.thenFlipsY = thenFlipsY;
    }

    /**
     * {@return where the cell goes}
     *
     * @param cell a cell of the board
     * @param width the board's width before the transformation
     * @param height the board's height before the transformation
     * @throws IllegalArgumentException if no board has that size, or the cell is off it
     */
    public Cell apply(Cell cell, int width, int height) {
        requireNonNull(cell, "cell is null");
        Setting.checkSize(width, height);
        Setting.checkOnBoard(cell.x(), cell.y(), width, height);
        return swapsAxes ? flip(cell.y(), cell.x(), height, width) : flip(cell.x(), cell.y(), width, height);
    }

    private Cell flip(int column, int row, int columns, int rows) {
        return new Cell(thenFlipsX ? columns - 1 - column : column, thenFlipsY ? rows - 1 - row : row);
    }

    /** {@return the symmetry that undoes this one} Apply it with the size of the transformed board. */
    public Symmetry inverse() {
        return switch (this) {
            case ROTATE_90 -> ROTATE_270;
            case ROTATE_270 -> ROTATE_90;
            default -> this;
        };
    }
}
