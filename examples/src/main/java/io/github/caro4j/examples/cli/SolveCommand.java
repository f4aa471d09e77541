package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Look for a forced win for the side to move: by fours, and then with threes too.")
final class SolveCommand implements Callable<Integer> {
    @Mixin
    private final PositionOptions position = new PositionOptions();

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "Milliseconds for each of the two searches. Default: ${DEFAULT-VALUE}.")
    private int millis = 5000;

    private final Console console;

    SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Limits limits = Limits.ofTime(Duration.ofMillis(millis));
        Board board = position.board(console);
        Solution byFours = Solver.byFours(board, limits);
        Solution solution = byFours.status() == Solution.Status.WIN ? byFours : Solver.byThreats(board, limits);
        List<Cell> line = solution.line();
        Map<Cell, String> numbers = new HashMap<>();
        for (int i = 0; i < line.size(); i++) {
            numbers.put(line.get(i), (i < 9 ? "" : " ") + (i + 1));
        }
        console.print(Drawing.of(board, numbers));
        console.print(
                switch (solution.status()) {
                    case WIN ->
                        "WIN: " + board.sideToMove() + " wins by "
                                + (byFours.line().isEmpty() ? "threats" : "fours") + ": " + Drawing.moves(line);
                    case NONE -> "NONE: " + board.sideToMove() + " has no win by fours and threes";
                    case UNKNOWN -> "UNKNOWN: the time ran out";
                });
        return 0;
    }
}
