package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.Mixer;
import io.github.caro4j.engine.internal.pattern.Geometry;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;

/**
 * Lists the legal moves that are worth a search at the root. The list is never empty. If any move keeps the opponent
 * from winning at once, the list holds only such moves.
 */
public final class RootMoves {
    private static final int MOST_IDLE_MOVES = 48;

    private RootMoves() {}

    /**
     * Fills the move stack, which must be empty. The moves are sorted by their ordering scores, to which up to
     * {@code noise} is added or from which it is taken.
     */
    public static void list(Tactics tactics, MoveOrdering ordering, long salt, int noise) {
        PatternBoard board = tactics.board;
        MoveStack moves = tactics.moves;
        MovePicker picker = new MovePicker(tactics, ordering);
        boolean facesFour = tactics.winningCell(board.side() ^ 1) >= 0;
        if (facesFour) {
            tactics.listBlocks();
            for (int cell = board.nextFour(board.side(), 0); cell >= 0; cell = board.nextFour(board.side(), cell + 1)) {
                if (tactics.isWinning(board.side(), cell) && !moves.contains(0, moves.size(), cell)) {
                    moves.add(cell, 0);
                }
            }
        } else {
            picker.listCandidates();
            tactics.keepLegal(0);
            tactics.keepSafe(0);
            if (moves.size() == 0 || picker.needsIdleMoves(0, MOST_IDLE_MOVES)) {
                listIdleMoves(tactics, picker);
            }
        }
        boolean lost = moves.size() == 0;
        if (lost) {
            picker.listSomeLegalMoves();
        }
        picker.score(0);
        for (int i = 0; i < moves.size(); i++) {
            int move = moves.cell(i);
            int score = moves.score(i) + Mixer.noise(board.keyAfter(move) ^ salt, noise);
            // Against a four that nothing stops, the engine still takes a winning cell. Any other move would look like
            // an oversight.
            boolean resists = lost && tactics.isWinning(board.side() ^ 1, move);
            moves.setScore(
                    i, tactics.isWinning(board.side(), move) ? Short.MAX_VALUE : resists ? Short.MAX_VALUE - 1 : score);
        }
        moves.sort(0);
    }

    /** Adds the most central of the legal cells that are not candidates. On an empty board it adds only one. */
    private static void listIdleMoves(Tactics tactics, MovePicker picker) {
        PatternBoard board = tactics.board;
        MoveStack moves = tactics.moves;
        int start = moves.size();
        picker.listIdleCells();
        tactics.keepLegal(start);
        tactics.keepSafe(start);
        Geometry geometry = board.geometry;
        for (int i = start; i < moves.size(); i++) {
            int dx = geometry.x(moves.cell(i)) - geometry.width / 2;
            int dy = geometry.y(moves.cell(i)) - geometry.height / 2;
            moves.setScore(i, -(dx * dx + dy * dy));
        }
        boolean opening = board.empties() == geometry.width * geometry.height;
        int end = Math.min(moves.size(), start + (opening ? 1 : MOST_IDLE_MOVES));
        // Picking the few best is quicker than sorting all the cells of a large board.
        for (int i = start; i < end; i++) {
            moves.pickBest(i, moves.size());
        }
        moves.truncate(end);
    }
}
