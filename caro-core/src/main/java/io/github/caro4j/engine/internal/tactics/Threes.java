package io.github.caro4j.engine.internal.tactics;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import java.util.function.IntPredicate;

/**
 * Finds the threes that the shape tables miss. The tables see only the wins that run through a cell, so they miss a
 * stone that prepares one of two fours in a line. An example is the first stone of {@code X . . X X . X}.
 */
final class Threes {
    private final Tactics tactics;
    private final PatternBoard board;

    Threes(Tactics tactics) {
        this.tactics = tactics;
        board = tactics.board;
    }

    /** Returns whether a stone on the empty cell makes an open three that the tables report as a closed three. */
    boolean isHidden(int side, int cell) {
        for (int direction = 0; direction < 4; direction++) {
            int line = direction;
            if (Shape.inDirection(board.shapes(side, cell), line) >= Shape.CLOSED_THREE
                    && prepares(
                            side,
                            cell,
                            board.geometry.steps[line],
                            next -> Shape.inDirection(board.shapes(side, next), line) >= Shape.FOUR)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether some wanted cell in this line makes an open four with the stone, and none without it. That cell
     * and the stone share a winning run, so it is one of the two nearest empty cells on either side.
     */
    boolean prepares(int side, int stone, int step, IntPredicate wanted) {
        for (int way = -step; way <= step; way += 2 * step) {
            int next = tactics.pastRun(side, stone, way);
            for (int tries = 0; tries < 2 && board.marks[next] == PatternBoard.EMPTY; tries++) {
                if (wanted.test(next)
                        && opensFour(side, next, step, stone, side + 1)
                        && !opensFour(side, next, step, stone, PatternBoard.EMPTY)) {
                    return true;
                }
                next = tactics.pastRun(side, next, way);
            }
        }
        return false;
    }

    /**
     * Returns whether a stone on the cell would make an open four in this line, if the other cell had the given mark.
     */
    private boolean opensFour(int side, int cell, int step, int other, int markOfOther) {
        byte before = board.marks[other];
        board.marks[other] = (byte) markOfOther;
        board.marks[cell] = (byte) (side + 1);
        int start = tactics.moves.size();
        boolean open = tactics.keepStoppersOfLine(start, false, side, cell, step) && tactics.moves.size() == start;
        tactics.moves.truncate(start);
        board.marks[cell] = PatternBoard.EMPTY;
        board.marks[other] = before;
        return open;
    }
}
