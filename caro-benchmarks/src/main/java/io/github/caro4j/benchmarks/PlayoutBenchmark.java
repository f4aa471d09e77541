package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** The time to play a uniformly random game on 15x15 and take it back, as a Monte Carlo search does. */
@OperationsPerInvocation(PlayoutBenchmark.PLAYOUTS)
public class PlayoutBenchmark extends Defaults {
    static final int PLAYOUTS = 1000;
    private static final int SIZE = 15;

    private final MutableBoard board = Board.empty(RuleSet.CARO, SIZE).toMutable();
    private final int[] cells = new int[SIZE * SIZE];
    private int winsOfX;

    @Setup
    public void count() {
        winsOfX = playAll();
    }

    @Benchmark
    public int playouts() {
        return Games.checked(playAll(), winsOfX);
    }

    private int playAll() {
        SplittableRandom random = new SplittableRandom(1);
        int wins = 0;
        for (int game = 0; game < PLAYOUTS; game++) {
            for (int free = board.candidates(0, cells); !board.isOver(); free--) {
                int pick = random.nextInt(free);
                board.play(cells[pick] % SIZE, cells[pick] / SIZE);
                cells[pick] = cells[free - 1];
            }
            wins += board.winner().orElse(Side.O) == Side.X ? 1 : 0;
            while (board.stoneCount() > 0) {
                board.undo();
            }
        }
        return wins;
    }
}
