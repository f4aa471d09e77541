package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time per freestyle move with its verdict, for both boards and both baselines. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Replay.MOVES)
public class WinDetectorBenchmark extends Defaults {
    @Param("")
    public String games = "";

    @Param("15")
    public int size;

    private Replay replay;
    private Scans scans;
    private Board empty;
    private MutableBoard mutable;

    @Setup
    public void load() throws IOException {
        replay = new Replay(games, RuleSet.FREESTYLE, size);
        scans = new Scans(size);
        empty = Board.empty(RuleSet.FREESTYLE, size);
        mutable = empty.toMutable();
    }

    @Benchmark
    public int scanIntGrid() {
        return Games.checked(scans.inGrid(replay.games), replay.wins);
    }

    @Benchmark
    public int scanFlatBytes() {
        return Games.checked(scans.inFlatArray(replay.games), replay.wins);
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
