package io.github.caro4j;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Run} together with the cells that it covers on a board. A user interface can use it to show a five that does
 * not win: {@code rules.winRule().wins(placed.run())} tells whether the run wins, and {@link Run#ends} tells what
 * blocks it. This class is an immutable value.
 *
 * @since 1.1
 */
public final class PlacedRun {
    private final List<Cell> cells;
    private final Run run;

    PlacedRun(List<Cell> cells, Run run) {
        this.cells = List.copyOf(cells);
        this.run = run;
    }

    /**
     * {@return the cells of the run} The list starts at the top end of the run, or at the left end of a horizontal run.
     */
    public List<Cell> cells() {
        return cells;
    }

    /** {@return the run as a {@link WinRule} sees it} */
    public Run run() {
        return run;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlacedRun that && cells.equals(that.cells) && run.equals(that.run);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cells, run);
    }

    /** {@return a description for people} The wording may change. */
    @Override
    public String toString() {
        return run + " on " + cells;
    }
}
