package io.github.caro4j.picture;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Ply;
import io.github.caro4j.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private static final int UNCROPPED = Integer.MAX_VALUE;

    private final Board board;
    private final List<Ply> plies;
    private final Style style;
    private final boolean numbered;
    private final boolean fromBottom;
    private final int margin;

    /** A linked list of the labels, newest first, so that adding a label does not copy the others. */
    private final @Nullable Label labels;

    private record Label(Cell cell, String text, @Nullable Label earlier) {}

    private Picture(
            Board board,
            List<Ply> plies,
            Style style,
            boolean numbered,
            boolean fromBottom,
            int margin,
            @Nullable Label labels) {
        this.board = board;
        this.plies = plies;
        this.style = style;
        this.numbered = numbered;
        this.fromBottom = fromBottom;
        this.margin = margin;
        this.labels = labels;
    }

    /**
     * {@return a picture of the whole board as it is now, in the style {@link Style#PAPER} and with row 1 at the top}
     *
     * @param position any position
     */
    public static Picture of(Position position) {
        Board board = requireNonNull(position, "position is null") instanceof MutableBoard mutable
                ? mutable.toBoard()
                : (Board) position;
        return new Picture(board, List.of(), Style.PAPER, false, false, UNCROPPED, null);
    }

    /**
     * {@return a picture of the game's current position, which also marks the last move}
     *
     * @param game any game
     */
    public static Picture of(Game game) {
        List<Ply> plies = requireNonNull(game, "game is null").history().plies();
        return new Picture(game.board(), plies, Style.PAPER, false, false, UNCROPPED, null);
    }

    /**
     * {@return this picture in another style}
     *
     * @param style the style
     */
    public Picture withStyle(Style style) {
        return new Picture(board, plies, requireNonNull(style, "style is null"), numbered, fromBottom, margin, labels);
    }

    /**
     * {@return this picture with each move's number on its stone} A pass uses up a number. Stones that were set up
     * before the first move have no number.
     */
    public Picture withMoveNumbers() {
        return new Picture(board, plies, style, true, fromBottom, margin, labels);
    }

    /** {@return this picture upside down, with row 1 at the bottom as Renju books have it} */
    public Picture withRowsFromBottom() {
        return new Picture(board, plies, style, numbered, true, margin, labels);
    }

    /**
     * {@return this picture cropped to the area that holds its stones and labels} If there are no stones or labels, the
     * picture shows the centre of the board.
     *
     * @param margin how many more cells to show on each side of that area, as far as the board reaches
     * @throws IllegalArgumentException if the margin is negative
     */
    public Picture withCrop(int margin) {
        if (margin < 0) {
            throw new IllegalArgumentException("the margin cannot be negative: " + margin);
        }
        return new Picture(board, plies, style, numbered, fromBottom, margin, labels);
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
        requireNonNull(cell, "cell is null");
        if (cell.x() < 0 || cell.x() >= board.width() || cell.y() < 0 || cell.y() >= board.height()) {
            throw new IllegalArgumentException(
                    "cannot label " + cell + ": it is off the " + board.width() + "x" + board.height() + " board");
        }
        Label more = new Label(cell, requireNonNull(label, "label is null"), labels);
        return new Picture(board, plies, style, numbered, fromBottom, margin, more);
    }

    /** {@return an SVG document that needs no other file} The document can also be placed directly inside HTML. */
    public String toSvg() {
        return new SvgPicture(scene(), style).toString();
    }

    /**
     * {@return the picture as lines of text for a fixed-width font} The last line has no line break. The last move is
     * shown in round brackets, and the stones of a winning line in square brackets.
     */
    public String toText() {
        return new TextPicture(scene(), style).toString();
    }

    private Scene scene() {
        Map<Cell, String> texts = new HashMap<>();
        for (Label label = labels; label != null; label = label.earlier) {
            texts.putIfAbsent(label.cell, label.text);
        }
        texts.values().removeIf(String::isEmpty);
        Cell last = null;
        for (int i = 0; i < plies.size(); i++) {
            if (plies.get(i) instanceof Move move) {
                last = move.cell();
                texts.putIfAbsent(last, numbered ? String.valueOf(i + 1) : "");
            }
        }
        return new Scene(board, texts, last, margin, fromBottom);
    }

    /** {@return the same as {@link #toText()}} */
    @Override
    public String toString() {
        return toText();
    }
}
