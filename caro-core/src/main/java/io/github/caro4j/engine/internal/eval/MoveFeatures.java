package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.Combination;
import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.function.IntUnaryOperator;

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

    /** Returns the sum of the weights of a move by the side to move. The function gives the weight of a feature. */
    public static int sum(PatternBoard board, int cell, IntUnaryOperator weight) {
        int side = board.side();
        return ofHalves(board.lineAround(cell, 0), side, weight)
                + ofHalves(board.lineAround(cell, 1), side, weight)
                + ofHalves(board.lineAround(cell, 2), side, weight)
                + ofHalves(board.lineAround(cell, 3), side, weight)
                + weight.applyAsInt(MADE + Combination.index(board.combination(side, cell)))
                + weight.applyAsInt(TAKEN + Combination.index(board.combination(side ^ 1, cell)))
                + weight.applyAsInt(NEAR_LAST + board.geometry.nearness(cell, board.moveAgo(1)))
                + weight.applyAsInt(NEAR_OWN + board.geometry.nearness(cell, board.moveAgo(2)));
    }

    private static int ofHalves(long line, int side, IntUnaryOperator weight) {
        int seen = side == 0 ? (int) line : Halves.swapBits((int) line);
        return weight.applyAsInt(BEFORE[seen >>> 4 & 0xFFF]) + weight.applyAsInt(AFTER[seen >>> 18 & 0xFFF]);
    }
}
