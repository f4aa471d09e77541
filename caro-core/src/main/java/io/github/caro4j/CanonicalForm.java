package io.github.caro4j;

import io.github.caro4j.internal.bits.Marks;
import java.util.Arrays;

/**
 * Picks the least of a board's eight images. Users store the hashes of canonical boards, so the order is fixed: by
 * width, and then by marks row by row, with an empty cell before X, O and a wall.
 */
final class CanonicalForm {
    private CanonicalForm() {}

    static Symmetry symmetryOf(Board board) {
        int[] marked = board.bitboards().marked().toArray();
        Symmetry best = Symmetry.IDENTITY;
        int[] least = null;
        for (Symmetry symmetry : Symmetry.values()) {
            if ((symmetry.swapsAxes ? board.height() : board.width()) == Math.min(board.width(), board.height())) {
                int[] image = image(board, marked, symmetry);
                if (least == null || precedes(image, least)) {
                    best = symmetry;
                    least = image;
                }
            }
        }
        return best;
    }

    /** Each mark's cell, and below that how little the mark is; row by row. */
    private static int[] image(Board board, int[] marked, Symmetry symmetry) {
        int[] image = new int[marked.length];
        for (int i = 0; i < image.length; i++) {
            Cell cell = symmetry.apply(new Cell(Marks.x(marked[i]), Marks.y(marked[i])), board.width(), board.height());
            image[i] = Marks.cell(cell.x(), cell.y()) << 2 | (Marks.WALL - Marks.mark(marked[i]));
        }
        Arrays.sort(image);
        return image;
    }

    /** The image whose next mark comes later is empty where the other is not. */
    private static boolean precedes(int[] image, int[] other) {
        for (int i = 0; i < image.length; i++) {
            if (image[i] != other[i]) {
                return image[i] > other[i];
            }
        }
        return false;
    }
}
