package io.github.caro4j.picture;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Draws a scene as text for a fixed-width font. */
final class TextPicture {
    /**
     * All columns get the width of the widest column, so that diagonals look straight, but only up to this width. A
     * longer label widens only its own column.
     */
    private static final int MAX_SHARED_WIDTH = 4;

    private final Scene scene;
    private final Set<Cell> onLines;

    TextPicture(Scene scene) {
        this.scene = scene;
        onLines = new HashSet<>(scene.winningLine);
        scene.lines.forEach(onLines::addAll);
    }

    @Override
    public String toString() {
        int[] widths = new int[scene.columns];
        for (int column = 0; column < scene.columns; column++) {
            widths[column] = scene.columnName(column).length();
            for (int row = 0; row < scene.rows; row++) {
                widths[column] = Math.max(widths[column], Scene.widthOf(content(scene.cell(column, row))));
            }
        }
        int common = Math.min(MAX_SHARED_WIDTH, Arrays.stream(widths).max().orElse(1));
        int margin = Math.max(
                scene.rowName(0).length(), scene.rowName(scene.rows - 1).length());
        // A bracket normally takes the single space between two cells. Two neighbours in a row that both have
        // brackets need two spaces between them.
        boolean wideGaps = onLines.stream().anyMatch(cell -> hasBrackets(cell, -1) || hasBrackets(cell, 1));
        StringBuilder text = new StringBuilder();
        for (int row = -1; row < scene.rows; row++) {
            text.append(row < 0 ? aligned("", margin) : "\n" + aligned(scene.rowName(row), margin));
            text.append(wideGaps ? "  " : " ");
            for (int column = 0; column < scene.columns; column++) {
                String content = row < 0 ? scene.columnName(column) : content(scene.cell(column, row));
                String brackets = row < 0 ? "  " : brackets(scene.cell(column, row));
                text.append(aligned(content, Math.max(common, widths[column])));
                if (brackets.charAt(0) != ' ') {
                    text.setCharAt(text.length() - content.length() - 1, brackets.charAt(0));
                }
                text.append(brackets.charAt(1)).append(wideGaps ? " " : "");
            }
            while (text.charAt(text.length() - 1) == ' ') {
                text.setLength(text.length() - 1);
            }
        }
        // A reader of a diagram takes O to be on the move if X has more stones, so any other turn must be written.
        Position board = scene.board;
        boolean usual = (board.cells(Mark.X).size() > board.cells(Mark.O).size()) == (board.sideToMove() == Side.O);
        return usual ? text.toString() : text + "\n" + board.sideToMove() + " to move";
    }

    /**
     * Returns what a cell shows. A stone keeps its symbol in front of its label, so that the reader can see its colour.
     */
    private String content(Cell cell) {
        Mark mark = scene.board.at(cell);
        String text = scene.text(cell);
        return switch (mark) {
            case EMPTY -> text.isEmpty() ? "." : text;
            case X -> (scene.paper ? "X" : "●") + text;
            case O -> (scene.paper ? "O" : "○") + text;
            case WALL -> "#" + text;
        };
    }

    private boolean hasBrackets(Cell cell, int columnOffset) {
        return !brackets(new Cell(cell.x() + columnOffset, cell.y())).equals("  ");
    }

    private String brackets(Cell cell) {
        return onLines.contains(cell) ? "[]" : cell.equals(scene.last) ? "()" : "  ";
    }

    private static String aligned(String text, int width) {
        return String.join("", Collections.nCopies(Math.max(0, width - Scene.widthOf(text)), " ")) + text;
    }
}
