package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** The time to solve a position from late in a game. The baseline is the textbook search for a win by fours. */
@OperationsPerInvocation(SolverBenchmark.POSITIONS)
public class SolverBenchmark extends Defaults {
    static final int POSITIONS = 100;
    private static final int PLIES_BEFORE_END = 7;
    private static final Limits LIMITS = Limits.ofDepth(7);

    private List<Board> positions;
    private int winsByFours;

    @Setup
    public void load() throws IOException {
        List<Board> late = Games.load(games, 15).stream()
                .map(moves -> Games.replay(moves, RuleSet.FREESTYLE, 15))
                .filter(game -> game.board().winner().isPresent())
                .map(game -> game.goTo(game.ply() - PLIES_BEFORE_END).board())
                .toList();
        positions = IntStream.range(0, POSITIONS)
                .mapToObj(i -> late.get(i * 13 % late.size()))
                .toList();
        winsByFours = count(board -> wins(board.toMutable(), 7));
    }

    @Benchmark
    public int byFours() {
        int wins = count(board -> Solver.byFours(board, LIMITS).status() == Solution.Status.WIN);
        return Games.checked(wins, winsByFours);
    }

    @Benchmark
    public int textbookFours() {
        return Games.checked(count(board -> wins(board.toMutable(), 7)), winsByFours);
    }

    private int count(Predicate<Board> test) {
        return (int) positions.stream().filter(test).count();
    }

    private static boolean wins(MutableBoard board, int plies) {
        Side attacker = board.sideToMove();
        if (winningCell(board, attacker) >= 0) {
            return true;
        }
        int[] cells = new int[15 * 15];
        boolean won = false;
        for (int i = plies < 3 ? 0 : board.candidates(2, cells); i > 0 && !won; i--) {
            board.play(cells[i - 1]);
            int block = winningCell(board, attacker);
            if (block >= 0 && winningCell(board, attacker.opponent()) < 0) {
                board.play(block);
                won = wins(board, plies - 2);
                board.undo();
            }
            board.undo();
        }
        return won;
    }

    private static int winningCell(MutableBoard board, Side side) {
        for (int cell = 0; cell < 15 * 15; cell++) {
            if (board.wouldWin(side, cell % 15, cell / 15)) {
                return cell;
            }
        }
        return -1;
    }
}
