package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Evaluation;
import io.github.caro4j.engine.SearchBoard;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The time to evaluate the position after a move on a {@link SearchBoard}, including the undo. The baseline is
 * {@link Evaluation#of}, which starts from scratch each time.
 */
@OperationsPerInvocation(PatternBenchmark.GAMES * PatternBenchmark.MOVES)
public class PatternBenchmark extends Defaults {
    static final int GAMES = 200;
    static final int MOVES = 30;

    @Param({"freestyle", "caro"})
    public String rules = "";

    private Board empty;
    private SearchBoard state;
    private List<Cell[]> openings;
    private int sumOfValues;

    @Setup
    public void load() throws IOException {
        empty = Board.empty(RuleSet.named(rules), 15);
        state = SearchBoard.of(empty);
        openings = Games.beginnings(games, 15, MOVES, GAMES)
                .map(moves -> Arrays.stream(moves).mapToObj(Games::cell).toArray(Cell[]::new))
                .toList();
        sumOfValues = fromScratch();
    }

    @Benchmark
    public int incremental() {
        int sum = 0;
        for (int i = 0; i < GAMES; i++) {
            for (Cell move : openings.get(i)) {
                state.play(move.x(), move.y());
                sum += state.evaluate();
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
        for (Cell[] opening : openings) {
            Board board = empty;
            for (Cell move : opening) {
                board = board.play(move);
                sum += Evaluation.of(board);
            }
        }
        return sum;
    }
}
