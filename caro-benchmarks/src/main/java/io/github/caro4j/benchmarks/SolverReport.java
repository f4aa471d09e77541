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
import java.util.stream.IntStream;

/** The solvers' reach within a time limit, which JMH has no way to show. */
public final class SolverReport {
    private static final int MOST_GAMES = 100;

    private SolverReport() {}

    /**
     * Each argument is a tab-separated file of games (rule, size, verdict, moves) or of puzzles (rule, size, status,
     * side, x, o). Puzzles are for {@code byFours}, or for {@code prove} if the file's name has "threats" in it.
     */
    public static void main(String[] args) throws IOException {
        for (String file : args) {
            List<String[]> rows = Files.readAllLines(Path.of(file)).stream()
                    .skip(1)
                    .map(line -> line.split("\t", -1))
                    .toList();
            String report = switch (rows.isEmpty() ? 0 : rows.get(0).length) {
                case 4 -> games(rows);
                case 6 -> puzzles(rows, file.contains("threats") ? Solver::prove : Solver::byFours);
                default ->
                    throw new IllegalArgumentException(file + " has neither games in 4 columns nor puzzles in 6");
            };
            System.out.println(file + ": " + report);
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
            right += solver.apply(board, Limits.ofTime(Duration.ofSeconds(1)))
                            .status()
                            .name()
                            .equals(row[2])
                    ? 1
                    : 0;
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return String.format(
                Locale.ROOT,
                "%d of %d right in a second each, median %.2f ms",
                right,
                rows.size(),
                millis[millis.length / 2]);
    }

    private static String games(List<String[]> rows) {
        List<String[]> won = rows.stream().filter(row -> row[2].matches("[XO]")).toList();
        int count = Math.min(MOST_GAMES, won.size());
        List<Game> games = IntStream.range(0, count)
                .mapToObj(i -> won.get(i * won.size() / count))
                .map(row -> Game.parse(row[0] + " " + row[1] + " " + row[3]))
                .toList();
        return count + " games, plies before the end by fours " + reach(games, Solver::byFours) + ", by threats "
                + reach(games, Solver::byThreats);
    }

    /** Goes back from the end, a move of the winner at a time, for as long as the win is proven. */
    private static String reach(List<Game> games, BiFunction<Board, Limits, Solution> solver) {
        int[] plies = new int[games.size()];
        for (int i = 0; i < plies.length; i++) {
            Game game = games.get(i);
            for (int back = 1; back <= game.ply(); back += 2) {
                if (solver.apply(game.goTo(game.ply() - back).board(), Limits.ofTime(Duration.ofMillis(100)))
                                .status()
                        != Solution.Status.WIN) {
                    break;
                }
                plies[i] = back;
            }
        }
        Arrays.sort(plies);
        return "(median " + plies[plies.length / 2] + ", most " + plies[plies.length - 1] + ")";
    }
}
