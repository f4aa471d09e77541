package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Side;
import java.util.HashMap;
import java.util.Map;

/** The search for wins by fours that tries every move and every reply. */
public final class PlainFours {
    private PlainFours() {}

    public static boolean winsByFours(Board board, int plies) {
        return winsByFours(board, plies, new HashMap<>());
    }

    /** Within one search, a board's stones tell how many plies are left. */
    private static boolean winsByFours(Board board, int plies, Map<Board, Boolean> known) {
        if (!known.containsKey(board)) {
            known.put(board, searchFours(board, plies, known));
        }
        return known.get(board);
    }

    private static boolean searchFours(Board board, int plies, Map<Board, Boolean> known) {
        Side attacker = board.sideToMove();
        if (!Positions.winningCells(board, attacker).isEmpty()) {
            return true;
        }
        return plies >= 3
                && board.legalMoves().stream()
                        .map(board::play)
                        .anyMatch(next -> holds(next, attacker, plies - 2, known));
    }

    /** Whether the attacker has just made a four, and wins by more of them after every reply. */
    public static boolean holds(Board next, Side attacker, int plies, Map<Board, Boolean> known) {
        return !Positions.winningCells(next, attacker).isEmpty()
                && next.legalMoves().stream()
                        .map(next::play)
                        .allMatch(reply -> !reply.isOver() && winsByFours(reply, plies, known));
    }
}
