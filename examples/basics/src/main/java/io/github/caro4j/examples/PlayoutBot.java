package io.github.caro4j.examples;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.Brain;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A bot of your own on {@link MutableBoard}: it plays the move that wins most random games. Run it as a Gomocup engine.
 */
public final class PlayoutBot implements Bot {
    private static final long MOST_ROUNDS = 200;

    private final SplittableRandom random = new SplittableRandom();

    public static void main(String[] args) throws IOException {
        Brain.run("playout-bot", new PlayoutBot(), System.in, System.out);
    }

    @Override
    public Cell choose(Board start, Limits limits) {
        long begun = System.nanoTime();
        Duration time = limits.time().orElse(Duration.ofSeconds(1));
        MutableBoard board = start.toMutable();
        int[] moves = new int[board.width() * board.height()];
        int[] scratch = new int[moves.length];
        int[] wins = new int[board.candidates(1, moves)];
        for (int playout = 0; playout < MOST_ROUNDS * wins.length; playout++) {
            if (time.minusNanos(System.nanoTime() - begun).isNegative()
                    || Thread.currentThread().isInterrupted()) {
                break;
            }
            wins[playout % wins.length] += winsPlayout(board, moves[playout % wins.length], scratch) ? 1 : 0;
        }
        int best = IntStream.range(0, wins.length)
                .boxed()
                .max(Comparator.comparingInt(i -> wins[i]))
                .orElseThrow();
        return new Cell(moves[best] % board.width(), moves[best] / board.width());
    }

    private boolean winsPlayout(MutableBoard board, int first, int[] scratch) {
        Side me = board.sideToMove();
        int stones = board.stoneCount();
        board.play(first % board.width(), first / board.width());
        while (!board.isOver()) {
            int move = scratch[random.nextInt(board.candidates(1, scratch))];
            board.play(move % board.width(), move / board.width());
        }
        boolean won = board.winner().orElse(me.opponent()) == me;
        while (board.stoneCount() > stones) {
            board.undo();
        }
        return won;
    }
}
