package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solution;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.PositionOptions;
import io.github.caro4j.picture.Picture;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Look for a forced win for the side to move: by fours, and then by any threats.")
final class SolveCommand extends Subcommand {
    @Mixin
    private final PositionOptions position = new PositionOptions();

    @Option(names = "--time", paramLabel = "MS", description = "Milliseconds for each search. Default: 5000.")
    private Duration time = Duration.ofSeconds(5);

    @Override
    void run(Console console) throws IOException {
        Limits limits = Limits.ofTime(time);
        PositionOptions.Place place = position.toSearch(console);
        Board board = place.board();
        Solution byFours = Solver.byFours(board, limits);
        Solution solution = byFours.status() == Solution.Status.WIN
                ? shortest(board, limits, byFours)
                : Solver.prove(board, limits);
        List<Cell> line = solution.line();
        Picture picture = place.picture();
        for (int i = 0; i < line.size(); i++) {
            picture = picture.withLabel(line.get(i), String.valueOf(i + 1));
        }
        console.printBoard(picture);
        String win = byFours.status() == Solution.Status.WIN ? "byFours" : "byThreats";
        String key = "solve." + (solution.status() == Solution.Status.WIN ? win : solution.status());
        console.print(console.text(key, board.sideToMove(), Console.moves(line)));
        for (int i = 0; i < line.size(); i++) {
            console.print(Annotations.reason(i + 1, board, line.get(i), console));
            board = board.play(line.get(i));
        }
    }

    /** Looks for the shortest win. If the time runs out first, the win that is already known is returned. */
    private static Solution shortest(Board board, Limits limits, Solution known) {
        Solution shortest = Solver.shortestByFours(board, limits);
        return shortest.status() == Solution.Status.WIN ? shortest : known;
    }
}
