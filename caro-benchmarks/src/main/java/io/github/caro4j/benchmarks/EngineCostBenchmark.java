package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.SearchBoard;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Times the engine's calls in one quiet middle game of 24 stones. The baseline is plain Caro on 15x15. The other
 * settings have the same stones, so they show what a large board or a user's restriction costs.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class EngineCostBenchmark extends Defaults {
    private static final String MOVES =
            "h8 g7 h6 h9 g6 i8 j7 i6 i7 g9 f9 g10 g11 f7 f11 i10 e6 h10 f10 i11 d6 f6 f8 f12";

    @Param({"caro 15", "caro 128", "no-corner 15"})
    public String setting = "";

    private Board board;
    private long seed;

    @Setup
    public void load() {
        RuleSet rules = setting.startsWith("no-corner")
                ? RuleSet.CARO.with(Restriction.of("no-corner", (position, side, x, y) -> x == 0 && y == 0))
                : RuleSet.named(setting.split(" ", -1)[0]);
        int size = Integer.parseInt(setting.split(" ", -1)[1]);
        board = Board.empty(rules, size);
        for (Cell move : Cell.parseAll(MOVES)) {
            board = board.play(move.x() + (size - 15) / 2, move.y() + (size - 15) / 2);
        }
    }

    @Benchmark
    public int evaluation() {
        return Evaluation.of(board);
    }

    @Benchmark
    public SearchBoard searchBoard() {
        return SearchBoard.of(board);
    }

    @Benchmark
    public Solution byFours() {
        return Solver.byFours(board, Limits.ofNodes(10_000));
    }

    @Benchmark
    public Cell strength3() {
        return Engine.builder().strength(3).seed(seed++).build().choose(board);
    }

    @Benchmark
    public Cell strength12() {
        return Engine.builder().strength(12).seed(seed++).build().choose(board);
    }
}
