package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** Improves the move ordering with the history heuristic, which favours moves that caused a cutoff elsewhere. */
final class MoveHistory {
    private static final int MOST = 8192;

    private final PatternBoard board;
    private final MoveStack moves;
    private final SearchParams params;

    /** The history score of each move, at the index {@code side * size + cell}. */
    private final int[] history;

    MoveHistory(PatternBoard board, MoveStack moves, SearchParams params) {
        this.board = board;
        this.moves = moves;
        this.params = params;
        history = new int[2 * board.geometry.size];
    }

    /**
     * Adds the bonuses to the scores of the listed moves, and gives the transposition table's move the highest possible
     * score. Returns the best score, without that special treatment.
     */
    int order(int start, int tableMove) {
        int offset = board.side() * board.geometry.size;
        int weight = params.of(SearchParam.HISTORY_BONUS);
        int top = Short.MIN_VALUE;
        for (int i = start, end = moves.size(); i < end; i++) {
            int move = moves.cell(i);
            int score = moves.score(i) + ((history[offset + move] * weight) >> 10);
            top = Math.max(top, score);
            moves.setScore(i, move == tableMove ? Short.MAX_VALUE : score);
        }
        return top;
    }

    /**
     * Learns from a cutoff. The move just before the index {@code end} caused it, and the moves from {@code start} up
     * to that one did not.
     */
    void learn(int start, int end, int depth) {
        int offset = board.side() * board.geometry.size;
        int bonus = Math.min(MOST / 4, depth * 19);
        // A failure counts more than a success, because a move that causes a cutoff need only be good enough, and may
        // not be the best.
        int malus = bonus * 13 / 8;
        for (int i = start; i < end; i++) {
            int at = offset + moves.cell(i);
            int step = i == end - 1 ? bonus : -malus;
            history[at] += step - history[at] * Math.abs(step) / MOST;
        }
    }
}
