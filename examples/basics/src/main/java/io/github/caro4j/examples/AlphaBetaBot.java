package io.github.caro4j.examples;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.engine.Threat;
import io.github.caro4j.gomocup.Brain;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/**
 * A bot of your own on a {@link SearchBoard}. It is an alpha-beta search with iterative deepening and a transposition
 * table. Its {@code main} method runs it as a Gomocup engine.
 */
public final class AlphaBetaBot implements Bot {
    private static final int DEEPEST = 60;

    /** A value of {@code evaluate} that is at least this large means a forced win. */
    private static final int WIN = 10_000;

    /** The bot assumes that a quiet line loses no more than this for each half ply of depth (futility pruning). */
    private static final int FUTILITY = 60;

    /** An entry of the transposition table: a position's best move, and the bounds of its value at a depth. */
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
        final long started = System.nanoTime();
        final long nanos;
        long nodesLeft;
        final int[][] moves;
        final Entry[] table = new Entry[1 << 16];

        Search(Board start, Limits limits) {
            this.board = SearchBoard.of(start);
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

        /**
         * Returns the position's value for the side to move. The depth is in half plies. A quiet move uses two of them,
         * an answer to a threat uses one, and a forced block uses none.
         */
        int value(int alpha, int beta, int depth, int ply) {
            nodesLeft--;
            int estimate = board.evaluate();
            if (board.isOver() || (ply > 0 && Math.abs(estimate) >= WIN)) {
                return Integer.signum(estimate) * (WIN - ply);
            }
            // The estimate is trusted only if there is no threat. Answers to a three may go on a little past the depth.
            Threat.Kind threat = board.facing().orElse(null);
            boolean settled = threat == null
                    ? depth <= 0 || estimate - FUTILITY * depth >= beta
                    : threat == Threat.Kind.THREE && depth <= -4;
            if (ply == DEEPEST || (ply > 0 && settled)) {
                return estimate;
            }
            Entry known = table[slot()];
            if (known.hash == board.hash() && known.depth >= depth && (known.low >= beta || known.high <= alpha)) {
                return known.low >= beta ? known.low : known.high;
            }
            int[] list = moves[ply];
            int count = board.moves(list);
            // The move from the table is searched first, because it is the most likely to be best.
            for (int i = count - 1; i > 0; i--) {
                if (list[i] == known.move && known.hash == board.hash()) {
                    list[i] = list[i - 1];
                    list[i - 1] = known.move;
                }
            }
            int left = depth - (threat == null ? 2 : count == 1 ? 0 : 1);
            int best = -WIN;
            int bestMove = list[0];
            // Late moves are tried only while all the others lose. They get a shallow search first, and a full one only
            // if they look good.
            for (int i = 0; i < count && best < beta && !mustStop(); i++) {
                boolean losing = best < DEEPEST - WIN;
                if (i >= (losing ? 30 : Math.min(16, 6 + Math.max(0, depth)))) {
                    break;
                }
                int floor = Math.max(alpha, best);
                board.play(list[i]);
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
