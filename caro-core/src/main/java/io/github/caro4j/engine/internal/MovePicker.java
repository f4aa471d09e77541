package io.github.caro4j.engine.internal;

import java.util.function.IntPredicate;

/** Lists moves on the move stack, scored by their promise. */
final class MovePicker {
    private final PatternBoard board;
    private final MoveStack moves;
    private final Threes threes;

    MovePicker(Tactics tactics) {
        board = tactics.board;
        moves = tactics.moves;
        threes = new Threes(tactics);
    }

    /** The cells where either side would make a two or better. */
    void listLively() {
        int side = board.side();
        int last = board.moveAgo(1);
        int beforeLast = board.moveAgo(2);
        for (int word = board.geometry.firstWord; word <= board.geometry.lastWord; word++) {
            for (long rest = board.touched[word]; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if (board.isLively(cell)) {
                    moves.add(cell, promise(side, cell, last, beforeLast));
                }
            }
        }
    }

    /** The cells where the side to move would make a three or better, unscored. */
    void listThreats() {
        for (int word = board.geometry.firstWord; word <= board.geometry.lastWord; word++) {
            for (long rest = board.touched[word]; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int best = board.model.makes[board.shapes(board.side(), cell)] & 15;
                if (best >= Shape.OPEN_THREE || (best >= Shape.CLOSED_THREE && threes.isHidden(board.side(), cell))) {
                    moves.add(cell, 0);
                }
            }
        }
    }

    void listEmptyCells() {
        listEmptyCells(cell -> true);
    }

    void listEmptyCells(IntPredicate wanted) {
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            if (wanted.test(cell)) {
                moves.add(cell, 0);
            }
        }
    }

    void score(int start) {
        for (int i = start; i < moves.size(); i++) {
            moves.setScore(i, promise(board.side(), moves.cell(i), board.moveAgo(1), board.moveAgo(2)));
        }
    }

    private int promise(int side, int cell, int last, int beforeLast) {
        return promiseOfShapes(board.model, board.shapes(side, cell), board.shapes(side ^ 1, cell))
                + board.model.weights[Features.ofNearness(1, board.geometry.nearness(cell, last))]
                + board.model.weights[Features.ofNearness(2, board.geometry.nearness(cell, beforeLast))];
    }

    static int promiseOfShapes(Model model, int made, int taken) {
        int makes = model.makes[made];
        int takes = model.takes[taken];
        return (makes >> 4) + (takes >> 4) + model.weights[Features.ofBoth(makes & 15, takes & 15)];
    }
}
