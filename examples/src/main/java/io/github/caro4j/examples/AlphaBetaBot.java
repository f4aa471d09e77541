package io.github.caro4j.examples;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.gomocup.Brain;
import java.io.IOException;
import java.time.Duration;

/** A bot of your own on {@link SearchBoard}: alpha-beta with iterative deepening. Run it as a Gomocup engine. */
public final class AlphaBetaBot implements Bot {
    private static final int DEEPEST = 60;
    private static final int BREADTH = 10;
    private static final int INFINITE = 1_000_000;

    public static void main(String[] args) throws IOException {
        Brain.run("alpha-beta-bot", new AlphaBetaBot(), System.in, System.out);
    }

    @Override
    public Cell choose(Board start, Limits limits) {
        long deadline =
                System.nanoTime() + limits.time().orElse(Duration.ofSeconds(1)).toNanos();
        Search search = new Search(start, deadline);
        int best = search.board.moves(search.moves[0]) > 0 ? search.moves[0][0] : 0;
        for (int depth = 1; depth <= limits.depth().orElse(DEEPEST) && !search.isOutOfTime(); depth++) {
            search.value(-INFINITE, INFINITE, 2 * depth, 0);
            best = search.isOutOfTime() ? best : search.bestMove;
        }
        return new Cell(best % start.width(), best / start.width());
    }

    private static final class Search {
        final SearchBoard board;
        final int width;
        final long deadline;
        final int[][] moves;
        int bestMove;

        Search(Board start, long deadline) {
            this.board = SearchBoard.of(start);
            this.width = start.width();
            this.deadline = deadline;
            this.moves = new int[DEEPEST][start.width() * start.height()];
        }

        boolean isOutOfTime() {
            return System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted();
        }

        /** An only move costs no depth, and a move costs more the later it is listed. Sooner wins are worth more. */
        int value(int alpha, int beta, int depth, int ply) {
            if (depth <= 0 || ply == DEEPEST || board.isOver()) {
                return board.evaluate() + (board.isOver() ? ply : 0);
            }
            int count = Math.min(BREADTH, board.moves(moves[ply]));
            for (int i = 0; i < count && alpha < beta && !isOutOfTime(); i++) {
                board.play(moves[ply][i] % width, moves[ply][i] / width);
                int value = -value(-beta, -alpha, depth - (count == 1 ? 0 : count < 5 ? 1 : 2 + i / 2), ply + 1);
                board.undo();
                bestMove = ply == 0 && value > alpha ? moves[ply][i] : bestMove;
                alpha = Math.max(alpha, value);
            }
            return alpha;
        }
    }
}
