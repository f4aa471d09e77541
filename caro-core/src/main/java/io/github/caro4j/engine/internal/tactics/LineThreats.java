package io.github.caro4j.engine.internal.tactics;

import io.github.caro4j.engine.internal.pattern.Kind;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;

/** Judges open fours, and the threes that lead to them, one line at a time and on the board itself. */
public final class LineThreats {
    private final Tactics tactics;
    private final PatternBoard board;

    public LineThreats(Tactics tactics) {
        this.tactics = tactics;
        board = tactics.board;
    }

    /**
     * Returns the strongest line that the waiting side has on the board: {@link Shape#OPEN_FOUR}, {@link Shape#FOUR},
     * {@link Shape#OPEN_THREE} or, if it has none of these, {@link Shape#DEAD}.
     */
    public int strongestOfOpponent() {
        int side = board.side() ^ 1;
        int strongest = Shape.DEAD;
        if (board.count(side, Kind.WIN) + board.count(side, Kind.TWO_WAY_FOUR) > 0) {
            for (int cell = board.nextFour(side, 0); cell >= 0; cell = board.nextFour(side, cell + 1)) {
                for (int direction = 0; direction < 4; direction++) {
                    if (Shape.inDirection(board.shapes(side, cell), direction) >= Shape.OPEN_FOUR) {
                        strongest = Math.max(strongest, threatAt(side, cell, board.geometry.steps[direction]));
                    }
                }
            }
        }
        return strongest;
    }

    /** Returns the threat that the side would carry out by playing the cell, in the line of this step. */
    private int threatAt(int side, int cell, int step) {
        if (!board.legality.isLegal(side, cell)) {
            return Shape.DEAD;
        }
        if (tactics.winsAlong(side, cell, step)) {
            // An open four has two winning cells, so it is enough to look for it from the first one.
            boolean open = board.marks[cell + step] == side + 1
                    && isOpenFour(side, cell + step, step)
                    && board.legality.isLegal(side, tactics.pastRun(side, cell, step));
            return open ? Shape.OPEN_FOUR : Shape.FOUR;
        }
        boolean three = isOpenFour(side, cell, step) && !tactics.isWinning(side, cell);
        if (three && board.legality.isOpaque()) {
            board.pass();
            three = board.legality.isLegal(side, cell)
                    && board.legality.isLegalAfter(cell, side, tactics.pastRun(side, cell, -step))
                    && board.legality.isLegalAfter(cell, side, tactics.pastRun(side, cell, step));
            board.undo();
        }
        return three ? Shape.OPEN_THREE : Shape.DEAD;
    }

    /**
     * Returns whether a stone on the empty cell makes an open three that the shape tables report as a closed three. The
     * tables see only the wins that run through a cell, so they miss a stone that prepares one of two fours in a line.
     * An example is the first stone of {@code X . . X X . X}.
     */
    boolean isHiddenThree(int side, int cell) {
        for (int direction = 0; direction < 4; direction++) {
            if (Shape.inDirection(board.shapes(side, cell), direction) >= Shape.CLOSED_THREE
                    && preparesOpenFour(side, cell, direction)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether some cell in this line makes an open four with a stone on the empty cell, and none without it.
     * The two cells share a winning run, so that cell is one of the two nearest empty cells on either side.
     */
    private boolean preparesOpenFour(int side, int cell, int direction) {
        int step = board.geometry.steps[direction];
        for (int way = -step; way <= step; way += 2 * step) {
            int next = tactics.pastRun(side, cell, way);
            for (int tries = 0; tries < 2 && board.marks[next] == PatternBoard.EMPTY; tries++) {
                if (Shape.inDirection(board.shapes(side, next), direction) >= Shape.FOUR
                        && !isOpenFour(side, next, step)) {
                    board.marks[cell] = (byte) (side + 1);
                    boolean prepares = isOpenFour(side, next, step);
                    board.marks[cell] = PatternBoard.EMPTY;
                    if (prepares) {
                        return true;
                    }
                }
                next = tactics.pastRun(side, next, way);
            }
        }
        return false;
    }

    /** Returns whether this line holds an open four through the cell, if the cell has a stone of the side. */
    private boolean isOpenFour(int side, int cell, int step) {
        byte before = board.marks[cell];
        board.marks[cell] = (byte) (side + 1);
        int start = tactics.moves.size();
        boolean open = tactics.keepStoppersOfLine(start, false, side, cell, step) && tactics.moves.size() == start;
        tactics.moves.truncate(start);
        board.marks[cell] = before;
        return open;
    }
}
