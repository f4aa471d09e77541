package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** Reports how many problems the solvers get right in a second each. JMH cannot measure that. */
public final class SolverReport {
    private SolverReport() {}

    /**
     * Each argument is a tab-separated file of problems, with the columns rule, size, status, side, x and o. The
     * problems are given to {@code prove} if the file's name contains "threats", and otherwise to {@code byFours}.
     */
    public static void main(String[] args) throws IOException {
        for (String file : args) {
            List<String[]> rows = Files.readAllLines(Path.of(file)).stream()
                    .skip(1)
                    .map(line -> line.split("\t", -1))
                    .toList();
            if (rows.isEmpty() || rows.get(0).length != 6) {
                throw new IllegalArgumentException(file + " has no problems in 6 columns");
            }
            System.out.println(file + ": " + puzzles(rows, file.contains("threats") ? Solver::prove : Solver::byFours));
        }
    }

    private static String puzzles(List<String[]> rows, BiFunction<Board, Limits, Solution> solver) {
        double[] millis = new double[rows.size()];
        int right = 0;
        for (int i = 0; i < rows.size(); i++) {
            String[] row = rows.get(i);
            String setUp = " x=" + row[4].replace(' ', ',') + " o=" + row[5].replace(' ', ',') + " first=" + row[3];
            Board board =
                    Game.parse(row[0] + " " + row[1] + "x" + row[1] + setUp).board();
            long start = System.nanoTime();
            Solution solution = solver.apply(board, Limits.ofTime(Duration.ofSeconds(1)));
            millis[i] = (System.nanoTime() - start) / 1e6;
            right += solution.status() == Solution.Status.valueOf(row[2]) ? 1 : 0;
        }
        Arrays.sort(millis);
        return String.format(
                Locale.ROOT,
                "%d of %d right in a second each, median %.2f ms",
                right,
                rows.size(),
                millis[millis.length / 2]);
    }
}
