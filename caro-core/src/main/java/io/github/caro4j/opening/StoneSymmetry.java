package io.github.caro4j.opening;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rotations and reflections that map each side's stones onto themselves. Two offered fifth moves count as the same
 * move if one of these maps takes one to the other. The maps turn around the centre of the stones, not the centre of
 * the board, so the board's edges do not matter.
 */
final class StoneSymmetry {
    private final List<UnaryOperator<Cell>> maps = new ArrayList<>();

    StoneSymmetry(Board board) {
        List<Cell> xs = board.cells(Mark.X);
        List<Cell> os = board.cells(Mark.O);
        Cell sum = Stream.concat(xs.stream(), os.stream()).reduce(new Cell(0, 0), StoneSymmetry::plus);
        int stones = board.stoneCount();
        for (int bits = 0; bits < 8; bits++) {
            UnaryOperator<Cell> turn = turn(bits);
            // A symmetry leaves the average position of the stones in place, and that fixes the shift after the turn.
            int dx = sum.x() - turn.apply(sum).x();
            int dy = sum.y() - turn.apply(sum).y();
            Cell shift = new Cell(dx / stones, dy / stones);
            UnaryOperator<Cell> map = cell -> plus(turn.apply(cell), shift);
            if (xs.stream().map(map).allMatch(xs::contains)
                    && os.stream().map(map).allMatch(os::contains)) {
                maps.add(map);
            }
        }
    }

    /**
     * Returns one of the eight rotations and reflections around (0, 0). Bit 0 negates x, bit 1 negates y, and bit 2
     * exchanges the axes.
     */
    private static UnaryOperator<Cell> turn(int bits) {
        int signOfX = (bits & 1) == 0 ? 1 : -1;
        int signOfY = (bits & 2) == 0 ? 1 : -1;
        return cell -> bits < 4
                ? new Cell(signOfX * cell.x(), signOfY * cell.y())
                : new Cell(signOfX * cell.y(), signOfY * cell.x());
    }

    private static Cell plus(Cell one, Cell other) {
        return new Cell(one.x() + other.x(), one.y() + other.y());
    }

    /** Returns the given cells and every cell that is symmetric to one of them. */
    Set<Cell> imagesOf(List<Cell> cells) {
        return maps.stream().flatMap(map -> cells.stream().map(map)).collect(Collectors.toSet());
    }
}
