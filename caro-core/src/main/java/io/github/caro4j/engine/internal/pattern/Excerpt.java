package io.github.caro4j.engine.internal.pattern;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A position without the rows and columns that are far from every mark. It has the same threats, and costs by its
 * stones.
 */
public final class Excerpt {
    /**
     * Twice as far as a threat and its ends reach from a stone, which leaves room for the stones that a foul test
     * tries.
     */
    private static final int MARGIN = 8;

    /** Up to here, cutting costs more than it saves. */
    private static final int SMALL_AREA = 32 * 32;

    public final Position position;

    // Those that are kept.
    private final int[] columns;
    private final int[] rows;

    public Excerpt(Position whole) {
        if (whole.width() * whole.height() <= SMALL_AREA || !hasOnlyLocalThreats(whole)) {
            position = whole;
            columns = IntStream.range(0, whole.width()).toArray();
            rows = IntStream.range(0, whole.height()).toArray();
            return;
        }
        Map<Cell, Mark> marks = new HashMap<>();
        for (Mark mark : List.of(Mark.X, Mark.O, Mark.WALL)) {
            whole.cells(mark).forEach(cell -> marks.put(cell, mark));
        }
        columns = near(marks.keySet().stream().mapToInt(Cell::x), whole.width());
        rows = near(marks.keySet().stream().mapToInt(Cell::y), whole.height());
        Board.Builder builder = Board.builder(whole.rules(), columns.length, rows.length);
        marks.forEach((cell, mark) -> builder.put(
                new Cell(Arrays.binarySearch(columns, cell.x()), Arrays.binarySearch(rows, cell.y())), mark));
        position = builder.sideToMove(whole.sideToMove()).build();
    }

    /** Where three win, a lone stone anywhere is a threat. */
    private static boolean hasOnlyLocalThreats(Position position) {
        Patterns patterns = Patterns.of(position.rules());
        return Math.min(patterns.runs(0).shortest, patterns.runs(1).shortest) > 3
                && !Dependency.ANYTHING.appliesTo(position.rules())
                && !(Dependency.FIRST_STONES.appliesTo(position.rules())
                        && position.stoneCount() <= Legality.STONES_IN_OPENING);
    }

    /** The first three are always kept, since no board is smaller. */
    private static int[] near(IntStream places, int length) {
        BitSet kept = new BitSet();
        kept.set(0, 3);
        places.forEach(place -> kept.set(Math.max(0, place - MARGIN), Math.min(length, place + MARGIN + 1)));
        return kept.stream().toArray();
    }

    /** Where these cells of the excerpt lie on the whole board. */
    public List<Cell> inWhole(List<Cell> cells) {
        return List.of(cells.stream()
                .map(cell -> new Cell(columns[cell.x()], rows[cell.y()]))
                .toArray(Cell[]::new));
    }
}
