package io.github.caro4j.picture;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The content of a picture, shared by the SVG and the text output. A <i>column</i> or <i>row</i> in this package is a
 * position in the picture, counted from its top left corner. It differs from a cell's x and y when the picture is
 * cropped or upside down.
 */
final class Scene {
    /**
     * The characters that XML does not allow, apart from control characters: unpaired surrogates, U+FFFE and U+FFFF.
     */
    private static final Pattern INVALID_IN_XML = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    final Board board;

    /** Whether the style is PAPER. Otherwise it is STONES. */
    final boolean paper;

    final @Nullable Cell last;
    final List<Cell> winningLine;
    final List<List<Cell>> lines = new ArrayList<>();
    final int columns;
    final int rows;

    private final Map<Cell, String> texts = new HashMap<>();
    private final int left;
    private final int firstRow;
    private final int rowStep;

    Scene(Picture picture) {
        Picture.View view = picture.view;
        board = picture.board;
        paper = view.style() == Picture.Style.PAPER;
        // The newest overlay comes first, so the newest label of a cell wins.
        for (Picture.Overlay overlay = picture.overlays; overlay != null; overlay = overlay.earlier()) {
            if (overlay.label() == null) {
                lines.add(overlay.cells());
            } else {
                texts.putIfAbsent(overlay.cells().get(0), overlay.label());
            }
        }
        texts.values().removeIf(String::isEmpty);
        Cell lastMove = null;
        for (int i = 0; i < picture.plies.size(); i++) {
            if (picture.plies.get(i) instanceof Move move) {
                lastMove = move.cell();
                texts.putIfAbsent(lastMove, view.numbered() ? String.valueOf(i + 1) : "");
            }
        }
        last = lastMove;
        winningLine = board.outcome().map(Outcome::line).orElse(List.of());
        List<Cell> shown = new ArrayList<>(texts.keySet());
        shown.addAll(board.cells(Mark.X));
        shown.addAll(board.cells(Mark.O));
        lines.forEach(shown::addAll);
        if (shown.isEmpty()) {
            shown.add(new Cell(board.width() / 2, board.height() / 2));
        }
        IntSummaryStatistics xs = shown.stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics ys = shown.stream().mapToInt(Cell::y).summaryStatistics();
        left = Math.max(0, xs.getMin() - view.margin());
        columns = xs.getMax() + Math.min(view.margin(), board.width() - 1 - xs.getMax()) + 1 - left;
        int top = Math.max(0, ys.getMin() - view.margin());
        rows = ys.getMax() + Math.min(view.margin(), board.height() - 1 - ys.getMax()) + 1 - top;
        firstRow = view.fromBottom() ? top + rows - 1 : top;
        rowStep = view.fromBottom() ? -1 : 1;
    }

    Cell cell(int column, int row) {
        return new Cell(left + column, firstRow + rowStep * row);
    }

    int columnOf(Cell cell) {
        return cell.x() - left;
    }

    int rowOf(Cell cell) {
        return (cell.y() - firstRow) * rowStep;
    }

    /** Returns whether the board has a cell at this column and row, which may lie outside the cropped picture. */
    boolean isOnBoard(int column, int row) {
        int y = firstRow + rowStep * row;
        return left + column >= 0 && left + column < board.width() && y >= 0 && y < board.height();
    }

    String columnName(int column) {
        return Text.appendColumn(new StringBuilder(), left + column).toString();
    }

    String rowName(int row) {
        return String.valueOf(cell(0, row).y() + 1);
    }

    /** Returns the cell's label or move number on one line, or an empty string if the cell has neither. */
    String text(Cell cell) {
        String text = texts.getOrDefault(cell, "");
        return text.isEmpty()
                ? text
                : INVALID_IN_XML.matcher(Text.oneLine(text)).replaceAll("\uFFFD");
    }

    /**
     * Returns how many columns a text takes in a fixed-width font. A combining accent takes none, and an East Asian
     * character or an emoji takes two.
     */
    static int widthOf(String text) {
        return text.codePoints()
                .map(c -> Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1)
                .sum();
    }

    private static boolean isWide(int c) {
        return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
    }
}
