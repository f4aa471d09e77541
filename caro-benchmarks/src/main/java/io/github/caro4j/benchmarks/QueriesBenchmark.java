package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Time for a question about a whole position, with the same stones on two sizes of board. The smaller is the baseline.
 */
@OperationsPerInvocation(QueriesBenchmark.POSITIONS)
public class QueriesBenchmark extends Defaults {
    static final int POSITIONS = 100;
    private static final int STONES = 40;

    @Param({"20", "128"})
    public int size;

    private List<Board> boards;
    private int sumOfSymmetries;

    @Setup
    public void load() throws IOException {
        boards = Games.beginnings(games, 20, STONES, POSITIONS)
                .map(moves -> Games.replay(moves, RuleSet.CARO, size).board())
                .toList();
        sumOfSymmetries = sumOfSymmetries();
    }

    @Benchmark
    public int canonicalSymmetry() {
        return Games.checked(sumOfSymmetries(), sumOfSymmetries);
    }

    private int sumOfSymmetries() {
        return boards.stream()
                .mapToInt(board -> board.canonicalSymmetry().name().hashCode())
                .sum();
    }
}
