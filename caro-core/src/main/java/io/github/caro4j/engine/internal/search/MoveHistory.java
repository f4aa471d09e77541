package io.github.caro4j.engine.internal.search;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.tactics.MoveStack;

/** Orders moves by how they did elsewhere in the tree: the history and killer heuristics. */
final class MoveHistory {
    private static final int MOST = 8192;

    private final PatternBoard board;
    private final MoveStack moves;
    private final SearchParams params;

    /** By side and cell: how well the move has done. */
    private final int[] merits;

    /** By ply: the move that last cut. */
    private final int[] killers = new int[PatternBoard.MAX_PLY];

    MoveHistory(PatternBoard board, MoveStack moves, SearchParams params) {
        this.board = board;
        this.moves = moves;
        this.params = params;
        merits = new int[2 * board.geometry.size];
    }

    /**
     * Adds the bonuses to the listed moves' scores and puts the hint first. Returns the best score but for the hint's.
     */
    int order(int start, int hint) {
        int offset = board.side() * board.geometry.size;
        int killer = killers[board.ply()];
        int weight = params.of(SearchParam.HISTORY_BONUS);
        int top = Short.MIN_VALUE;
        for (int i = start, end = moves.size(); i < end; i++) {
            int move = moves.cell(i);
            int score = moves.score(i)
                    + ((merits[offset + move] * weight) >> 10)
                    + (move == killer ? params.of(SearchParam.KILLER_BONUS) : 0);
            top = Math.max(top, score);
            moves.setScore(i, move == hint ? Short.MAX_VALUE : score);
        }
        return top;
    }

    /** The last of the listed moves from {@code start} to {@code end} has cut, and the others failed to. */
    void learn(int start, int end, int depth) {
        int offset = board.side() * board.geometry.size;
        int bonus = Math.min(MOST / 4, depth * 19);
        // A move that failed says more than one that cut, since the first that is good enough ends the list.
        int malus = bonus * 13 / 8;
        for (int i = start; i < end; i++) {
            int at = offset + moves.cell(i);
            int step = i == end - 1 ? bonus : -malus;
            merits[at] += step - merits[at] * Math.abs(step) / MOST;
        }
        killers[board.ply()] = moves.cell(end - 1);
    }
}
