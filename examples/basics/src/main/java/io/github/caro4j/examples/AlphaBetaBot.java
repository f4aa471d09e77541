package io.github.caro4j.examples;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.gomocup.Brain;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * A bot of your own on {@link SearchBoard}: alpha-beta with iterative deepening and a table. Run it as a Gomocup
 * engine.
 */
public final class AlphaBetaBot implements Bot {
    private static final int DEEPEST = 60;

    /** From here on, {@code evaluate} means a forced win. Twice as much is a win at once. */
    private static final int WIN = 10_000;

    /** No quiet line is expected to lose more than this for each half ply of depth. */
    private static final int FUTILITY = 60;

    /** What a search of a position found: its best move, and the bounds of its value. */
    private record Entry(long hash, int move, int depth, int low, int high) {}

    public static void main(String[] args) throws IOException {
        Brain.run("alpha-beta-bot", new AlphaBetaBot(), System.in, System.out);
    }

    @Override
    public Cell choose(Board start, Limits limits) {
        Search search = new Search(start, limits);
        int best = search.board.moves(search.moves[0]) > 0 ? search.moves[0][0] : 0;
        for (int depth = 1; depth <= limits.depth().orElse(DEEPEST) && !search.mustStop(); depth++) {
            search.value(-WIN, WIN, 2 * depth, 0);
            best = search.mustStop() ? best : search.table[search.slot()].move;
        }
        return new Cell(best % start.width(), best / start.width());
    }

    private static final class Search {
        final SearchBoard board;
        final int width;
        final long started = System.nanoTime();
        final long nanos;
        long nodesLeft;
        final int[][] moves;
        final Entry[] table = new Entry[1 << 16];

        Search(Board start, Limits limits) {
            this.board = SearchBoard.of(start);
            this.width = start.width();
            this.nanos = limits.time().map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
            this.nodesLeft = limits.nodes().orElse(Long.MAX_VALUE);
            this.moves = new int[DEEPEST][start.width() * start.height()];
            Arrays.fill(table, new Entry(0, -1, -DEEPEST, -WIN, WIN));
        }

        boolean mustStop() {
            return nodesLeft <= 0
                    || System.nanoTime() - started > nanos
                    || Thread.currentThread().isInterrupted();
        }

        int slot() {
            return (int) board.hash() & (table.length - 1);
        }

        /** Depth is in half plies. A quiet move costs two, an answer to a three one, and an only block none. */
        int value(int alpha, int beta, int depth, int ply) {
            nodesLeft--;
            int estimate = board.evaluate();
            if (board.isOver() || (ply > 0 && Math.abs(estimate) >= WIN)) {
                return Integer.signum(estimate) * (WIN - ply);
            }
            board.pass();
            int threat = Math.max(0, board.evaluate() / WIN); // 1 is a three, and 2 a four.
            board.undo();
            boolean settled =
                    threat == 0 ? depth <= 0 || estimate - FUTILITY * depth >= beta : threat == 1 && depth <= -4;
            if (ply == DEEPEST || (ply > 0 && settled)) {
                return estimate;
            }
            Entry known = table[slot()];
            if (known.hash == board.hash() && known.depth >= depth && (known.low >= beta || known.high <= alpha)) {
                return known.low >= beta ? known.low : known.high;
            }
            int[] list = moves[ply];
            int count = board.moves(list);
            // The table's move goes first.
            for (int i = count - 1; i > 0; i--) {
                if (list[i] == known.move && known.hash == board.hash()) {
                    list[i] = list[i - 1];
                    list[i - 1] = known.move;
                }
            }
            int left = depth - (threat == 0 ? 2 : count == 1 ? 0 : 1);
            int best = -WIN;
            int bestMove = list[0];
            // Late moves are tried only while all others lose, and deeply only if a quick look likes them.
            for (int i = 0; i < count && best < beta && !mustStop(); i++) {
                boolean losing = best < DEEPEST - WIN;
                if (i >= (losing ? 30 : Math.min(16, 6 + Math.max(0, depth)))) {
                    break;
                }
                int floor = Math.max(alpha, best);
                board.play(list[i] % width, list[i] / width);
                int value = i == 0 ? beta : -value(-floor - 1, -floor, left - i / 2, ply + 1);
                value = value > floor ? -value(-beta, -floor, left, ply + 1) : value;
                board.undo();
                bestMove = value > floor ? list[i] : bestMove;
                best = Math.max(best, value);
            }
            table[slot()] =
                    new Entry(board.hash(), bestMove, depth, best > alpha ? best : -WIN, best < beta ? best : WIN);
            return best;
        }
    }
}
