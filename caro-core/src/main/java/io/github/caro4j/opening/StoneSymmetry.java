package io.github.caro4j.opening;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The rotations and reflections that map each side's stones onto themselves. Two offered fifth moves count as the same
 * move if one of these maps takes one to the other. The maps turn around the centre of the stones, not the centre of
 * the board, so the board's edges do not matter.
 */
final class StoneSymmetry {
    private static final Comparator<Cell> READING_ORDER =
            Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x);

    private final List<Function<Cell, Cell>> maps = new ArrayList<>();

    /** X must have at least one stone on the board. */
    StoneSymmetry(Board board) {
        List<Cell> xs = board.cells(Mark.X);
        List<Cell> os = board.cells(Mark.O);
        int side = Math.max(board.width(), board.height());
        for (Symmetry symmetry : Symmetry.values()) {
            // Each map turns a square that holds the board, and then shifts it so that X's stones are back in place.
            // That can only succeed if the first of the turned stones, in reading order, lands on the first stone.
            UnaryOperator<Cell> turn = cell -> symmetry.apply(cell, side, side);
            Cell from = xs.stream().map(turn).min(READING_ORDER).get();
            Cell to = Collections.min(xs, READING_ORDER);
            Function<Cell, Cell> map =
                    turn.andThen(cell -> new Cell(cell.x() - from.x() + to.x(), cell.y() - from.y() + to.y()));
            if (xs.stream().map(map).allMatch(xs::contains)
                    && os.stream().map(map).allMatch(os::contains)) {
                maps.add(map);
            }
        }
    }

    /** Returns the given cells, which must be on the board, and every cell that is symmetric to one of them. */
    Set<Cell> imagesOf(List<Cell> cells) {
        return maps.stream().flatMap(map -> cells.stream().map(map)).collect(Collectors.toSet());
    }
}
