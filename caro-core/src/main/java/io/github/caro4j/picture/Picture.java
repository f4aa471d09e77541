package io.github.caro4j.picture;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Ply;
import io.github.caro4j.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A picture of a position, which can be written as SVG or as text. Create one with {@code of}, adjust it with the
 * {@code with} methods, and call {@link #toSvg()} or {@link #toText()}.
 *
 * <p>A picture marks a winning line, and shows the names of the columns and rows. A cell keeps its name when the
 * picture is cropped or turned upside down. The exact look may change between releases. A picture is immutable, so
 * threads can share it.
 *
 * @since 1.1
 */
public final class Picture {
    /** What the board and its stones look like. */
    public enum Style {
        /** X and O in the cells of squared paper. */
        PAPER,
        /** Black stones for X and white ones for O, on the crossings of a wooden board. */
        STONES
    }

    private static final View PLAIN = new View(Style.PAPER, false, false, Integer.MAX_VALUE);

    final Board board;
    final List<Ply> plies;
    final View view;

    /** A linked list, newest first, so that adding a label or a line does not copy the others. */
    final @Nullable Overlay overlays;

    /** A label on a single cell or, if the label is null, a line through the cells. */
    record Overlay(
            List<Cell> cells,
            @Nullable String label,
            @Nullable Overlay earlier) {}

    /** How the board is shown. The margin is the number of cells that are kept around the stones. */
    record View(Style style, boolean numbered, boolean fromBottom, int margin) {}

    private Picture(Board board, List<Ply> plies, View view, @Nullable Overlay overlays) {
        this.board = board;
        this.plies = plies;
        this.view = view;
        this.overlays = overlays;
    }

    /**
     * {@return a picture of the whole board as it is now, in the style {@link Style#PAPER} and with row 1 at the top}
     *
     * @param position any position
     */
    public static Picture of(Position position) {
        requireNonNull(position, "position is null");
        Board board = position instanceof MutableBoard mutable ? mutable.toBoard() : (Board) position;
        return new Picture(board, List.of(), PLAIN, null);
    }

    /**
     * {@return a picture of the game's current position, which also marks the last move}
     *
     * @param game any game
     */
    public static Picture of(Game game) {
        List<Ply> plies = requireNonNull(game, "game is null").history().plies();
        return new Picture(game.board(), plies, PLAIN, null);
    }

    /**
     * {@return this picture in another style}
     *
     * @param style the style
     */
    public Picture withStyle(Style style) {
        return with(new View(requireNonNull(style, "style is null"), view.numbered, view.fromBottom, view.margin));
    }

    /**
     * {@return this picture with each move's number on its stone} A pass uses up a number. Stones that were set up
     * before the first move have no number.
     */
    public Picture withMoveNumbers() {
        return with(new View(view.style, true, view.fromBottom, view.margin));
    }

    /** {@return this picture upside down, with row 1 at the bottom as Renju books have it} */
    public Picture withRowsFromBottom() {
        return with(new View(view.style, view.numbered, true, view.margin));
    }

    /**
     * {@return this picture cropped to the area that holds its stones, labels and lines} If there are none, the picture
     * shows the centre of the board.
     *
     * @param margin how many more cells to show on each side of that area, as far as the board reaches
     * @throws IllegalArgumentException if the margin is negative
     */
    public Picture withCrop(int margin) {
        if (margin < 0) {
            throw new IllegalArgumentException("the margin cannot be negative: " + margin);
        }
        return with(new View(view.style, view.numbered, view.fromBottom, margin));
    }

    private Picture with(View changed) {
        return new Picture(board, plies, changed, overlays);
    }

    /**
     * {@return this picture with a text on a cell} The text replaces the cell's move number or earlier label.
     *
     * @param cell any cell of the board
     * @param label the text, of which up to three characters fit well. It is always shown as plain text, and control
     *     characters become spaces. An empty text removes the cell's label.
     * @throws IllegalArgumentException if the cell is off the board
     */
    public Picture withLabel(Cell cell, String label) {
        return withOverlay(List.of(requireNonNull(cell, "cell is null")), requireNonNull(label, "label is null"));
    }

    /**
     * {@return this picture with a line through the given cells, such as the stones of a threat} Each call adds one
     * more line. In SVG the line lies under the stones, so it hides no move number or label. In text its cells are
     * shown in square brackets.
     *
     * @param cells the cells in the order in which the line joins them; they may be empty cells, and an empty list
     *     draws nothing
     * @throws IllegalArgumentException if a cell is off the board
     * @since 3.0
     */
    public Picture withLine(List<Cell> cells) {
        return requireNonNull(cells, "cells is null").isEmpty() ? this : withOverlay(List.copyOf(cells), null);
    }

    private Picture withOverlay(List<Cell> cells, @Nullable String label) {
        for (Cell cell : cells) {
            if (cell.x() < 0 || cell.x() >= board.width() || cell.y() < 0 || cell.y() >= board.height()) {
                throw new IllegalArgumentException(
                        "cannot mark " + cell + ": it is off the " + board.width() + "x" + board.height() + " board");
            }
        }
        return new Picture(board, plies, view, new Overlay(cells, label, overlays));
    }

    /** {@return an SVG document that needs no other file} The document can also be placed directly inside HTML. */
    public String toSvg() {
        return new SvgPicture(new Scene(this)).svg.toString();
    }

    /**
     * {@return the picture as lines of text for a fixed-width font} The last line has no line break. The cells of a
     * winning line, and of any line from {@link #withLine}, are shown in square brackets. The last move is shown in
     * round brackets, unless it is on such a line.
     */
    public String toText() {
        return new TextPicture(new Scene(this)).toString();
    }

    /** {@return the same as {@link #toText()}} */
    @Override
    public String toString() {
        return toText();
    }
}
