package io.github.caro4j.room;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.internal.bits.Marks;
import io.github.caro4j.internal.bits.Runs;
import io.github.caro4j.internal.bits.WinTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides whether a side could still win if its opponent helped it. A room needs this to recognise a dead board, and to
 * judge a game in which a clock has run out.
 */
final class WinningChances {
    /**
     * With at most this many empty cells, every way to finish the game is tried, which visits fewer than 100,000
     * positions. With more, the opponent has room for five moves outside a run of five and its two ends.
     */
    private static final int MAX_SEARCHED_CELLS = 11;

    private WinningChances() {}

    /**
     * Returns the first cell, as {@code y * width + x} and not before {@code from}, at which either side could start a
     * winning run. Returns -1 if there is no such cell. Like {@link Board#canStillWin}, this ignores restrictions.
     *
     * <p>A new stone never makes a run possible that was impossible before. So after a move the search can go on from
     * its previous answer, and a whole game passes over the board only once.
     */
    static int firstPossibleRun(Board board, int from) {
        return firstPossibleRun(board, from, Integer.MAX_VALUE, 0, 1);
    }

    @SuppressWarnings("EnumOrdinal") // Mark has its constants in the same order as Marks.
    private static int firstPossibleRun(Board board, int from, int moves, int... sides) {
        int width = board.width();
        int height = board.height();
        Marks marks = (x, y) -> x < 0 || y < 0 || x >= width || y >= height
                ? Marks.WALL
                : board.at(x, y).ordinal();
        return Runs.firstPossibleRun((WinTable) board.rules().winRule(), marks, width, height, from, moves, sides);
    }

    /**
     * Returns whether the side that is not to move could win with the moves that are left to it. Nobody is assumed to
     * pass, so that side gets half of the empty cells, rounded down.
     */
    static boolean canWaitingSideWin(Board board) {
        Side side = board.sideToMove().opponent();
        List<Cell> empty = board.cells(Mark.EMPTY);
        return firstPossibleRun(board, 0, empty.size() / 2, side == Side.X ? 0 : 1) >= 0
                && (empty.size() > MAX_SEARCHED_CELLS || canReachWin(board, side, empty, 0, new HashSet<>()));
    }

    /**
     * Tries every way to go on. Near the end, counting moves is not enough: the opponent may be forced to block the run
     * or to win first. The key identifies a position, with two bits for each of the cells that were empty.
     */
    private static boolean canReachWin(Board board, Side side, List<Cell> cells, int key, Set<Integer> seen) {
        for (int i = 0; i < cells.size(); i++) {
            int next = key | (board.sideToMove() == side ? 1 : 2) << (2 * i);
            if (board.isLegal(cells.get(i))
                    && seen.add(next)
                    && canReachWin(board.play(cells.get(i)), side, cells, next, seen)) {
                return true;
            }
        }
        return board.winner().orElse(null) == side;
    }
}
