package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time per move with its verdict, for both boards and the baselines, which know of no fouls. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Replay.MOVES)
public class WinDetectorBenchmark extends Defaults {
    @Param("")
    public String games = "";

    @Param("15")
    public int size;

    @Param("freestyle")
    public String rules = "";

    private Replay replay;
    private int fives;
    private Scans scans;
    private Board empty;
    private MutableBoard mutable;

    @Setup
    public void load() throws IOException {
        RuleSet ruleSet = Games.rules(rules);
        replay = new Replay(games, ruleSet, size);
        fives = Arrays.stream(replay.games)
                .mapToInt(game -> Games.movesIntoFives(game, size))
                .sum();
        scans = new Scans(size);
        empty = Board.empty(ruleSet, size);
        mutable = empty.toMutable();
    }

    @Benchmark
    public int scanIntGrid() {
        return Games.checked(scans.inGrid(replay.games), fives);
    }

    @Benchmark
    public int scanFlatBytes() {
        return Games.checked(scans.inFlatArray(replay.games), fives);
    }

    @Benchmark
    public int mutableBoard() {
        return replay.onMutableBoard(mutable);
    }

    @Benchmark
    public int board() {
        return replay.onBoard(empty);
    }
}
