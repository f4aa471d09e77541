package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.text.Text;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A place, named in text as in a spreadsheet: {@code a1} is (0, 0), {@code h8} is (7, 7) and column 26 is {@code aa}.
 * Any two numbers make a cell; whether it is on a board is for that board to say.
 *
 * @param x the column from the left, from 0
 * @param y the row from the top, from 0
 */
public record Cell(int x, int y) implements Serializable {
    private static final long serialVersionUID = 0;

    /**
     * {@return the cell with this name} Letter case and surrounding spaces do not matter.
     *
     * @param name such as {@code h8}
     * @throws IllegalArgumentException if the text is not the name of exactly one cell
     */
    public static Cell parse(String name) {
        CellNames names = new CellNames(requireNonNull(name, "name is null"));
        Cell cell = names.hasNext() ? names.next() : null;
        if (cell == null || names.hasNext()) {
            throw new IllegalArgumentException("expected one cell such as h8, but got " + Text.quote(name));
        }
        return cell;
    }

    /**
     * {@return the cells named in the text, in order; none for blank text}
     *
     * @param names cell names with white space, commas, semicolons or nothing between them: {@code "h8 i9"},
     *     {@code "H8,I9"}, {@code "h8i9"}
     * @throws IllegalArgumentException if the text holds anything else
     */
    public static List<Cell> parseAll(String names) {
        List<Cell> cells = new ArrayList<>();
        for (CellNames rest = new CellNames(requireNonNull(names, "names is null")); rest.hasNext(); ) {
            cells.add(rest.next());
        }
        return Collections.unmodifiableList(cells);
    }

    /** {@return the name, such as {@code h8}} A cell with a negative coordinate has none and reads {@code (-1,4)}. */
    @Override
    public String toString() {
        return x < 0 || y < 0
                ? "(" + x + "," + y + ")"
                : Text.appendCell(new StringBuilder(6), x, y).toString();
    }
}
