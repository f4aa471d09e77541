package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.internal.eval.Evaluator;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time to evaluate after a move: by updating the pattern state and undoing, and by building it afresh as the baseline. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(PatternBenchmark.GAMES * PatternBenchmark.MOVES)
public class PatternBenchmark extends Defaults {
    static final int GAMES = 200;
    static final int MOVES = 30;

    @Param("")
    public String games = "";

    @Param({"freestyle", "caro"})
    public String rules = "";

    private Board empty;
    private PatternBoard state;
    private Evaluator evaluator;
    private List<int[]> openings;
    private int sumOfValues;

    @Setup
    public void load() throws IOException {
        empty = Board.empty(RuleSet.named(rules), 15);
        state = new PatternBoard(empty);
        evaluator = new LinearEvaluator(state, LinearWeights.FITTED);
        List<int[]> longGames = Games.load(games, 15).stream()
                .filter(game -> game.length > MOVES)
                .toList();
        openings = IntStream.range(0, GAMES)
                .mapToObj(i -> Arrays.copyOf(longGames.get(i * 7 % longGames.size()), MOVES))
                .toList();
        sumOfValues = fromScratch();
    }

    @Benchmark
    public int incremental() {
        int sum = 0;
        for (int i = 0; i < GAMES; i++) {
            for (int move : openings.get(i)) {
                state.play(state.indexOf(Games.cell(move)));
                sum += evaluator.value();
            }
            for (int move = 0; move < MOVES; move++) {
                state.undo();
            }
        }
        return Games.checked(sum, sumOfValues);
    }

    @Benchmark
    public int afresh() {
        return Games.checked(fromScratch(), sumOfValues);
    }

    private int fromScratch() {
        int sum = 0;
        for (int[] opening : openings) {
            Board board = empty;
            for (int move : opening) {
                board = board.play(Games.cell(move));
                sum += new LinearEvaluator(new PatternBoard(board), LinearWeights.FITTED).value();
            }
        }
        return sum;
    }
}
