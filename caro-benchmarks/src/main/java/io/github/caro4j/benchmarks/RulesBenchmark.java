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

/** Time per move under each win rule, on the same 15x15 games. Freestyle is the baseline. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Replay.MOVES)
public class RulesBenchmark extends Defaults {
    @Param("")
    public String games = "";

    @Param({"freestyle", "caro", "caro-edge", "caro-exact", "caro-overline", "custom"})
    public String rules = "";

    private Replay replay;
    private MutableBoard mutable;

    @Setup
    public void load() throws IOException {
        RuleSet ruleSet = Games.rules(rules);
        replay = new Replay(games, ruleSet, 15);
        mutable = Board.empty(ruleSet, 15).toMutable();
    }

    @Benchmark
    public int mutableBoard() {
        return replay.onMutableBoard(mutable);
    }
}
