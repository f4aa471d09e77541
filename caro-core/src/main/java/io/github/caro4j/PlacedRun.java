package io.github.caro4j;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An unbroken run as it lies on a board. With {@code rules.winRule().wins(placed.run())}, a user interface can say why
 * a five is dead. An immutable value.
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

    /** {@return the run's stones, from its top end, or its left end if it is a row} */
    public List<Cell> cells() {
        return cells;
    }

    /** {@return the run as a {@link WinRule} sees it} */
    public Run run() {
        return run;
    }

    @Override
    @SuppressWarnings("exports")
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
