package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to play a move and get the verdict, on both kinds of board and on the baseline. */
@OperationsPerInvocation(WinDetectorBenchmark.MOVES)
public class WinDetectorBenchmark extends Defaults {
    /** Each invocation replays this many moves, so that the scores are times per move. */
    static final int MOVES = 100_000;

    @Param("15")
    public int size;

    @Param("freestyle")
    public String rules = "";

    private int[][] replayed;
    private int wins;
    private int fives;
    private Scans scans;
    private Board empty;
    private MutableBoard mutable;

    @Setup
    public void load() throws IOException {
        empty = Board.empty(RuleSet.named(rules), size);
        mutable = empty.toMutable();
        scans = new Scans(empty.rules(), size);
        List<int[]> source = Games.load(games, size);
        List<int[]> chosen = new ArrayList<>();
        for (int left = MOVES, next = 0; left > 0; next++) {
            int[] moves = source.get(next % source.size());
            Game game = Games.replay(Arrays.copyOf(moves, Math.min(moves.length, left)), empty.rules(), size);
            if (game.ply() == 0) {
                throw new IllegalArgumentException("game " + (next + 1) + " has no legal move on size " + size);
            }
            chosen.add(Arrays.copyOf(moves, game.ply()));
            wins += game.board().winner().isPresent() ? 1 : 0;
            fives += Games.movesIntoFives(chosen.get(next), size);
            left -= game.ply();
        }
        replayed = chosen.toArray(int[][]::new);
    }

    @Benchmark
    public int scanIntGrid() {
        return Games.checked(scans.inGrid(replayed), fives);
    }

    @Benchmark
    public int mutableBoard() {
        MutableBoard board = mutable;
        int won = 0;
        for (int[] game : replayed) {
            for (int move : game) {
                board.play(move & 255, move >>> 8);
                won += board.winner().isPresent() ? 1 : 0;
            }
            for (int i = 0; i < game.length; i++) {
                board.undo();
            }
        }
        return Games.checked(won, wins);
    }

    @Benchmark
    public int board() {
        int won = 0;
        for (int[] game : replayed) {
            Board board = empty;
            for (int move : game) {
                board = board.play(move & 255, move >>> 8);
                won += board.winner().isPresent() ? 1 : 0;
            }
        }
        return Games.checked(won, wins);
    }
}
