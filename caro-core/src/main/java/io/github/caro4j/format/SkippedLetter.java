package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.COORDINATES_UNCLEAR;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Warns about a move list that may come from a Go program. Those leave out the letter I, so their J is our column i. A
 * list does not say so, but it may have no move in column I and either reach one column too far or make a five only
 * when shifted.
 */
final class SkippedLetter {
    private static final int I = 8;

    private SkippedLetter() {}

    static void warn(Draft draft) {
        List<Cell> cells = draft.stones;
        int width = cells.stream().mapToInt(Cell::x).max().orElse(0) + 1;
        int height = cells.stream().mapToInt(Cell::y).max().orElse(0) + 1;
        if (width <= I || width > 20 || height > 20 || cells.stream().anyMatch(cell -> cell.x() == I)) {
            return;
        }
        List<Cell> shifted = cells.stream()
                .map(cell -> new Cell(cell.x() - (cell.x() > I ? 1 : 0), cell.y()))
                .collect(Collectors.toList());
        boolean oneColumnTooMany = (width == 16 && height <= 15) || (width == 20 && height <= 19);
        if (oneColumnTooMany || (endsInFive(shifted) && !endsInFive(cells))) {
            draft.warn(
                    COORDINATES_UNCLEAR, "the columns may skip the letter %s, as in Go; J was read as the tenth", "I");
        }
    }

    private static boolean endsInFive(List<Cell> cells) {
        MutableBoard board = Board.empty(RuleSet.FREESTYLE, 20).toMutable();
        for (Cell cell : cells) {
            if (!board.isLegal(cell)) {
                return false;
            }
            board.play(cell.x(), cell.y());
        }
        return board.winner().isPresent();
    }
}
