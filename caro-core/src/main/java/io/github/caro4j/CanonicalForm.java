package io.github.caro4j;

import io.github.caro4j.internal.bits.Marks;
import java.util.Arrays;

/**
 * Chooses the canonical image of a board: the least of the eight boards that the symmetries give.
 *
 * <p>Users store the hashes of canonical boards, so the order must never change. A narrower board comes first. Boards
 * of the same width are compared cell by cell in reading order, where empty comes before X, X before O, and O before a
 * wall.
 */
final class CanonicalForm {
    private CanonicalForm() {}

    static Symmetry symmetryOf(Board board) {
        int[] marked = board.bitboards().marked();
        Symmetry best = Symmetry.IDENTITY;
        int[] least = null;
        for (Symmetry symmetry : Symmetry.values()) {
            if ((symmetry.swapsAxes ? board.height() : board.width()) == Math.min(board.width(), board.height())) {
                int[] keys = sortKeys(symmetry.applyToAll(marked, board.width(), board.height()));
                if (least == null || precedes(keys, least)) {
                    best = symmetry;
                    least = keys;
                }
            }
        }
        return best;
    }

    /**
     * Turns marked cells into keys, in reading order. Where two images first differ, the image with the greater key is
     * the lesser one: either its mark comes later, so it is empty where the other is not, or its mark is the lesser.
     */
    private static int[] sortKeys(int[] marked) {
        Arrays.setAll(marked, i -> (char) marked[i] << 2 | (Marks.WALL - Marks.mark(marked[i])));
        Arrays.sort(marked);
        return marked;
    }

    private static boolean precedes(int[] keys, int[] other) {
        for (int i = 0; i < keys.length; i++) {
            if (keys[i] != other[i]) {
                return keys[i] > other[i];
            }
        }
        return false;
    }
}
