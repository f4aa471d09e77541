package io.github.caro4j.picture;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a picture shows, in the columns and rows in which it is drawn, whatever it is drawn in. */
final class Scene {
    /** What XML cannot hold, besides control characters. */
    private static final Pattern NO_CHARACTER = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    final Board board;
    final @Nullable Cell last;
    final List<Cell> winningLine;
    final int columns;
    final int rows;

    private final Map<Cell, String> texts;
    private final int left;
    private final int firstRow;
    private final int rowStep;

    Scene(Board board, Map<Cell, String> texts, @Nullable Cell last, int margin, boolean fromBottom) {
        this.board = board;
        this.texts = texts;
        this.last = last;
        winningLine = board.outcome().map(Outcome::line).orElse(List.of());
        List<Cell> shown = new ArrayList<>(texts.keySet());
        shown.addAll(board.cells(Mark.X));
        shown.addAll(board.cells(Mark.O));
        if (shown.isEmpty()) {
            shown.add(new Cell(board.width() / 2, board.height() / 2));
        }
        IntSummaryStatistics xs = shown.stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics ys = shown.stream().mapToInt(Cell::y).summaryStatistics();
        left = Math.max(0, xs.getMin() - margin);
        columns = xs.getMax() + Math.min(margin, board.width() - 1 - xs.getMax()) + 1 - left;
        int top = Math.max(0, ys.getMin() - margin);
        rows = ys.getMax() + Math.min(margin, board.height() - 1 - ys.getMax()) + 1 - top;
        firstRow = fromBottom ? top + rows - 1 : top;
        rowStep = fromBottom ? -1 : 1;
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

    /** Whether the board has a cell there, shown or not. */
    boolean reaches(int column, int row) {
        int y = firstRow + rowStep * row;
        return left + column >= 0 && left + column < board.width() && y >= 0 && y < board.height();
    }

    String columnName(int column) {
        return Text.appendColumn(new StringBuilder(), left + column).toString();
    }

    String rowName(int row) {
        return String.valueOf(cell(0, row).y() + 1);
    }

    /** The cell's label or number, on one line; empty if it has none. */
    String text(Cell cell) {
        String text = texts.getOrDefault(cell, "");
        return text.isEmpty() ? text : NO_CHARACTER.matcher(Text.oneLine(text)).replaceAll("\uFFFD");
    }

    /** In the cells of a fixed-width font, where accents take none, and the characters of East Asia and emoji two. */
    static int widthOf(String text) {
        return text.codePoints()
                .map(c -> Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1)
                .sum();
    }

    private static boolean isWide(int c) {
        return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
    }
}
