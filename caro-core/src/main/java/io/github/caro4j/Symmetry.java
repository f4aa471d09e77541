package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Marks;
import java.util.Arrays;

/**
 * The eight ways to turn or mirror a board. The board that results is called an <em>image</em> of the original. The
 * quarter turns and the two transpositions swap the width and the height, so they turn a 15x20 board into a 20x15 one.
 *
 * @see Board#transform
 */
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

    // Every symmetry is made of these three optional steps, in this order.
    final boolean swapsAxes;
    private final boolean thenFlipsX;
    private final boolean thenFlipsY;

    Symmetry(boolean swapsAxes, boolean thenFlipsX, boolean thenFlipsY) {
        this.swapsAxes = swapsAxes;
        this.thenFlipsX = thenFlipsX;
        this.thenFlipsY = thenFlipsY;
    }

    /**
     * {@return the cell to which this symmetry moves a cell}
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
        int image = apply(Marks.marked(Marks.EMPTY, cell.x(), cell.y()), width, height);
        return new Cell(Marks.x(image), Marks.y(image));
    }

    /** Moves a {@linkplain Marks#marked marked cell}, and keeps its mark. */
    int apply(int marked, int width, int height) {
        int x = swapsAxes ? Marks.y(marked) : Marks.x(marked);
        int y = swapsAxes ? Marks.x(marked) : Marks.y(marked);
        return Marks.marked(
                Marks.mark(marked),
                thenFlipsX ? (swapsAxes ? height : width) - 1 - x : x,
                thenFlipsY ? (swapsAxes ? width : height) - 1 - y : y);
    }

    int[] applyToAll(int[] marked, int width, int height) {
        int[] image = new int[marked.length];
        Arrays.setAll(image, i -> apply(marked[i], width, height));
        return image;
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
