package io.github.caro4j;

import io.github.caro4j.internal.bits.Marks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses the canonical image of a board: the least of the eight boards that the symmetries give.
 *
 * <p>Users store the hashes of canonical boards, so the order must never change. A narrower board comes first. Boards
 * of the same width are compared cell by cell in reading order, where empty comes before X, X before O, and O before a
 * wall.
 */
final class CanonicalForm {
    private static final Symmetry[] SYMMETRIES = Symmetry.values();

    private CanonicalForm() {}

    /**
     * Returns the symmetries that give the canonical image, in order. There are several if the position is symmetric.
     */
    static List<Symmetry> symmetriesOf(Board board) {
        int[] marked = board.bitboards().marked();
        List<Symmetry> best = new ArrayList<>();
        int[] least = null;
        for (Symmetry symmetry : SYMMETRIES) {
            if ((symmetry.swapsAxes ? board.height() : board.width()) == Math.min(board.width(), board.height())) {
                int[] keys = keys(symmetry.applyToAll(marked, board.width(), board.height()));
                int order = least == null ? -1 : compare(keys, least);
                if (order < 0) {
                    best.clear();
                    least = keys;
                }
                if (order <= 0) {
                    best.add(symmetry);
                }
            }
        }
        return best;
    }

    /**
     * Turns marked cells into keys that sort in reading order. Where the sorted keys of two images first differ, the
     * greater key belongs to the lesser image. Either its mark comes later, so that this image is empty where the other
     * is not, or its mark is the lesser one.
     *
     * <p>The first mark decides most comparisons. So this method does not sort, but only moves the least key to the
     * front.
     */
    private static int[] keys(int[] marked) {
        for (int i = 0; i < marked.length; i++) {
            int key = (char) marked[i] << 2 | (Marks.WALL - Marks.mark(marked[i]));
            int least = i == 0 ? key : marked[0];
            marked[i] = Math.max(key, least);
            marked[0] = Math.min(key, least);
        }
        return marked;
    }

    /** Returns a negative number if the first image is the lesser one, and 0 if the images are equal. */
    private static int compare(int[] keys, int[] other) {
        for (int i = 0; i < keys.length; i++) {
            if (i == 1) {
                Arrays.sort(keys);
                Arrays.sort(other);
            }
            if (keys[i] != other[i]) {
                return other[i] - keys[i];
            }
        }
        return 0;
    }
}
