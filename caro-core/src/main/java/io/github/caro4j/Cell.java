package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The coordinates of one cell. Cells are named as in a spreadsheet: {@code a1} is (0, 0) at the top left, {@code h8} is
 * (7, 7), and the column after {@code z} is {@code aa}. Any two numbers make a valid {@code Cell}. Only a board can
 * tell whether the cell lies on it.
 *
 * @param x the column from the left, counted from 0
 * @param y the row from the top, counted from 0
 */
public record Cell(@JsonProperty int x, @JsonProperty int y) implements Serializable {
    private static final long serialVersionUID = 0;

    /**
     * Android turns a record into a plain class. Jackson then needs this constructor, and sets the annotated fields
     * afterwards. Naming the properties in the annotations would also work, but javac would then warn every user who
     * compiles without Jackson.
     */
    @SuppressWarnings("UnusedMethod")
    private Cell() {
        this(0, 0);
    }

    /**
     * {@return the cell with this name} Letter case and surrounding spaces do not matter.
     *
     * @param name the name of a cell, such as {@code h8}
     * @throws IllegalArgumentException if the text is not the name of exactly one cell
     */
    public static Cell parse(String name) {
        CellNames names = new CellNames(requireNonNull(name, "name is null"));
        Cell cell = names.hasNext() ? names.next() : null;
        if (cell == null || names.hasNext()) {
            throw new IllegalArgumentException(
                    "expected one cell such as h8, but got " + Text.quote(name) + TextKind.advice(name));
        }
        return cell;
    }

    /**
     * {@return the cells that the text names, in order} A blank text gives an empty list.
     *
     * @param names cell names that are separated by white space, commas, semicolons or nothing, such as {@code "h8
     *     i9"}, {@code "H8,I9"}, {@code "h8i9"}
     * @throws IllegalArgumentException if the text holds anything else
     */
    public static List<Cell> parseAll(String names) {
        List<Cell> cells = new ArrayList<>();
        for (CellNames rest = new CellNames(requireNonNull(names, "names is null")); rest.hasNext(); ) {
            cells.add(rest.next());
        }
        return Collections.unmodifiableList(cells);
    }

    /**
     * {@return the name, such as {@code h8}} A cell with a negative coordinate has no name, and is written like
     * {@code (-1,4)}.
     */
    @Override
    public String toString() {
        return x < 0 || y < 0
                ? "(" + x + "," + y + ")"
                : Text.appendCell(new StringBuilder(6), x, y).toString();
    }
}
