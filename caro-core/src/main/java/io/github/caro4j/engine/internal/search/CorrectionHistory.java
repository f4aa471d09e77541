package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * Remembers how far the results of searches were from the static evaluation. The evaluator tends to misjudge a move in
 * the same way wherever in the tree the move is played. So each error is remembered under three keys: the last move,
 * the move before it, and the last move together with the stones around it.
 *
 * <p>The errors are kept from one move of a game to the next. Threads share them without locks, because a lost update
 * does no harm.
 */
public final class CorrectionHistory {
    private static final int KEYS = 3;
    private static final int SLOTS = 1 << 12;

    private static final int MOST = 8192;
    private static final int LARGEST_ERROR = 140;
    private static final int DEPTH_OF_FULL_WEIGHT = 7 * Search.PLY;

    /** The first half is indexed by moves, and the second half by the hash of a move and its surroundings. */
    private final short[] errors = new short[2 * SLOTS];

    /** Forgets a quarter of each error, because the position has changed since it was learnt. */
    void beginSearch() {
        for (int slot = 0; slot < errors.length; slot++) {
            errors[slot] = (short) ((3 * errors[slot] + 2) >> 2);
        }
    }

    /** Returns the sum of the errors that are remembered for the board's current position. */
    int of(PatternBoard board) {
        return errors[slot(board, 0)] + errors[slot(board, 1)] + errors[slot(board, 2)];
    }

    /** Learns from a search of this depth, whose result was {@code error} above the static evaluation. */
    void learn(PatternBoard board, int error, int depth) {
        int weight = Search.PLY + Math.min(DEPTH_OF_FULL_WEIGHT, depth);
        int step = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error)) * weight / Search.PLY;
        for (int key = 0; key < KEYS; key++) {
            int slot = slot(board, key);
            errors[slot] = (short) (errors[slot] + step - errors[slot] * Math.abs(step) / MOST);
        }
    }

    private static int slot(PatternBoard board, int key) {
        if (key < 2) {
            return (4 * board.moveAgo(key + 1) + 2 * key + board.side()) & (SLOTS - 1);
        }
        int move = board.moveAgo(1);
        long around = 2L * move + board.side();
        for (int direction = 0; direction < 4; direction++) {
            // These ten bits hold the move and two cells on each side of it.
            around = around << 10 | (board.lineAround(move, direction) >>> 12 & 0x3FF);
        }
        return SLOTS + ((int) Mixer.mix(around) & (SLOTS - 1));
    }
}
