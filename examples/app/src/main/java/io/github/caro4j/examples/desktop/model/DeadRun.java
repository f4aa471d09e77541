package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.Run;
import java.util.List;
import java.util.stream.Stream;

/**
 * Five or more stones in a row that do not win under the board's rules.
 *
 * @param blocked true if the run would win with open ends, and false if it is too long
 */
public record DeadRun(List<Cell> cells, boolean blocked) {
    public static List<DeadRun> on(Board board) {
        return Stream.of(Mark.X, Mark.O)
                .flatMap(mark -> board.cells(mark).stream())
                .flatMap(cell -> board.runsThrough(cell).stream()
                        .filter(placed -> placed.run().length() >= 5
                                && placed.cells().get(0).equals(cell)))
                .filter(placed -> !board.rules().winRule().wins(placed.run()))
                .map(placed -> new DeadRun(
                        placed.cells(),
                        board.rules()
                                .winRule()
                                .wins(Run.of(placed.run().side(), placed.run().length(), End.OPEN, End.OPEN))))
                .toList();
    }
}
