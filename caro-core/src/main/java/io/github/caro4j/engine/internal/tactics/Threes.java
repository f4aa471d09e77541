package io.github.caro4j.engine.internal.tactics;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import java.util.function.IntPredicate;

/**
 * Finds threes on the board itself. The tables see only the wins that run through a cell, so they miss a stone that
 * prepares one of two fours in a line: the first of {@code X . . X X . X}.
 */
final class Threes {
    private final Tactics tactics;
    private final PatternBoard board;

    Threes(Tactics tactics) {
        this.tactics = tactics;
        board = tactics.board;
    }

    /** Whether the empty cell makes a three that the tables take for a closed one, since the other four was there. */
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
     * Whether a wanted cell in this line makes an open four with the stone, and not without it. The two share a winning
     * run, so that cell is one of the two nearest empty ones, either way.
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
