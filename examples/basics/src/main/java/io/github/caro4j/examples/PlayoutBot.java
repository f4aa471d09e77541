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
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A Monte Carlo bot on a {@link MutableBoard}. After each move next to a stone it plays many random games, called
 * playouts, and then it chooses the move that won most of them. Its {@code main} runs it as a Gomocup engine.
 */
public final class PlayoutBot implements Bot {
    private static final int MAX_PLAYOUTS_PER_MOVE = 5_000;

    private final Random random = new Random();

    public static void main(String[] args) throws IOException {
        Brain.run("playout-bot", new PlayoutBot(), System.in, System.out);
    }

    @Override
    public Cell choose(Board start, Limits limits) {
        long begun = System.nanoTime();
        Duration time = limits.time().orElse(Duration.ofSeconds(1));
        MutableBoard board = start.toMutable();
        int[] moves = new int[board.width() * board.height()];
        int[] wins = new int[board.candidates(1, moves)];
        // The moves take turns, so that they have had almost the same number of playouts whenever the time runs out.
        for (int playout = 0; playout < MAX_PLAYOUTS_PER_MOVE * wins.length; playout++) {
            if (time.minusNanos(System.nanoTime() - begun).isNegative()
                    || Thread.currentThread().isInterrupted()) {
                break;
            }
            wins[playout % wins.length] += winsPlayout(board, moves[playout % wins.length]) ? 1 : 0;
        }
        int best = IntStream.range(0, wins.length)
                .boxed()
                .max(Comparator.comparingInt(i -> wins[i]))
                .orElseThrow();
        return new Cell(moves[best] % board.width(), moves[best] / board.width());
    }

    /** Plays the move and then a random game, takes it all back, and returns whether the side that moved first won. */
    private boolean winsPlayout(MutableBoard board, int move) {
        Side me = board.sideToMove();
        int stones = board.stoneCount();
        board.play(move);
        while (!board.isOver()) {
            board.play(board.randomMove(random));
        }
        boolean won = board.winner().orElse(me.opponent()) == me;
        while (board.stoneCount() > stones) {
            board.undo();
        }
        return won;
    }
}
