package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.PatternBoard;

/**
 * The features of a move for which a {@link Network} has a plain weight. These weights are added to the move's ordering
 * score, and they cover what the windows cannot see:
 *
 * <ul>
 *   <li>The true shapes that the move makes, and those that it takes from the opponent.
 *   <li>The move's distance from each of the last two moves.
 *   <li>The eight {@link Halves} around the move, each six cells long. Under Caro a move can spoil a five by blocking
 *       one end, if the other end is blocked already. That other end is six cells away.
 * </ul>
 */
public final class MoveFeatures {
    /** The number of features that one move has. */
    public static final int OF_A_MOVE = 12;

    // The index at which each group of features starts. The halves come first.
    private static final Halves HALVES = new Halves(6);
    public static final int MADE = HALVES.count;
    public static final int TAKEN = MADE + Combination.COUNT;
    private static final int NEAR_LAST = TAKEN + Combination.COUNT;
    private static final int NEAR_OWN = NEAR_LAST + Geometry.NEARNESSES;
    public static final int COUNT = NEAR_OWN + Geometry.NEARNESSES;

    // The JIT compiler knows the length of an array in a constant, and so it can leave out the checks of the index.
    private static final char[] BEFORE = HALVES.before;
    private static final char[] AFTER = HALVES.after;

    private MoveFeatures() {}

    /** Writes the {@link #OF_A_MOVE} features of a move by the side to move into the array. */
    public static void list(PatternBoard board, int cell, int[] features) {
        int side = board.side();
        for (int direction = 0; direction < 4; direction++) {
            int line = (int) board.lineAround(cell, direction);
            int seen = side == 0 ? line : Halves.swapBits(line);
            features[2 * direction] = BEFORE[seen >>> 4 & 0xFFF];
            features[2 * direction + 1] = AFTER[seen >>> 18 & 0xFFF];
        }
        features[8] = MADE + Combination.index(board.combination(side, cell));
        features[9] = TAKEN + Combination.index(board.combination(side ^ 1, cell));
        features[10] = NEAR_LAST + board.geometry.nearness(cell, board.moveAgo(1));
        features[11] = NEAR_OWN + board.geometry.nearness(cell, board.moveAgo(2));
    }
}
