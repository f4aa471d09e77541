package io.github.caro4j.picture;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Draws a scene as SVG. The SVG has no ids and no style sheet, so several pictures on one web page cannot affect each
 * other.
 */
final class SvgPicture {
    private static final int CELL = 32;
    private static final int HALF = CELL / 2;

    /** The margin at the left and the top, in pixels, which holds the names of the rows and columns. */
    private static final int NAME_MARGIN = 28;

    /** The margin at the right and the bottom, in pixels. */
    private static final int END_MARGIN = 10;

    private static final String INK = "#1d2733";
    private static final String BLUE = "#1b56c4";
    private static final String RED = "#d22b2b";

    private final Scene scene;
    private final String background;

    /** The finished document. The constructor writes all of it. */
    final StringBuilder svg = new StringBuilder();

    SvgPicture(Scene scene) {
        this.scene = scene;
        background = scene.paper ? "#fffefa" : "#e9c382";
        int width = NAME_MARGIN + scene.columns * CELL + END_MARGIN;
        int height = NAME_MARGIN + scene.rows * CELL + END_MARGIN;
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\" role=\"img\""
                        + " font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\">",
                width, height);
        add("<rect width=\"%d\" height=\"%d\" rx=\"6\" fill=\"%s\"/>", width, height, background);
        drawNames();
        if (scene.paper) {
            drawHighlights();
            drawGrid(HALF, 5, "#b9cde3", "#5b7fa6");
        } else {
            drawCrossings();
        }
        scene.lines.forEach(this::drawLine);
        for (int row = 0; row < scene.rows; row++) {
            for (int column = 0; column < scene.columns; column++) {
                drawCell(scene.cell(column, row), centre(column), centre(row));
            }
        }
        add("</svg>");
    }

    /** Returns the pixel coordinate of the middle of a column or row. */
    private static int centre(int place) {
        return NAME_MARGIN + place * CELL + HALF;
    }

    private void drawNames() {
        add("<g font-size=\"12\" fill=\"%s\">", scene.paper ? "#66727f" : "#664a1f");
        for (int column = 0; column < scene.columns; column++) {
            add("<text x=\"%d\" y=\"%d\">%s</text>", centre(column), NAME_MARGIN - 9, scene.columnName(column));
        }
        for (int row = 0; row < scene.rows; row++) {
            add("<text x=\"%d\" y=\"%d\">%s</text>", NAME_MARGIN / 2, centre(row) + 4, scene.rowName(row));
        }
        add("</g>");
    }

    /** Draws a broad, translucent band. On a wooden board it is wider than a stone, so that it shows around them. */
    private void drawLine(List<Cell> line) {
        String points = line.stream()
                .map(cell -> centre(scene.columnOf(cell)) + " " + centre(scene.rowOf(cell)))
                .collect(Collectors.joining("L"));
        // The closing "h0" makes a line of a single cell show as a dot.
        add(
                "<path d=\"M%sh0\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" opacity=\"0.5\"/>",
                points, scene.paper ? "#ffa21f" : "#e0261b", scene.paper ? 24 : 36);
    }

    private void drawHighlights() {
        scene.winningLine.forEach(cell -> fill(cell, "#bdeebd"));
        if (scene.last != null) {
            fill(scene.last, scene.winningLine.contains(scene.last) ? "#8fdf8f" : "#ffeaa0");
        }
    }

    private void fill(Cell cell, String colour) {
        add(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%3$d\" fill=\"%s\"/>",
                centre(scene.columnOf(cell)) - HALF, centre(scene.rowOf(cell)) - HALF, CELL, colour);
    }

    /**
     * Draws the grid of a wooden board. From 9x9 up it has the usual star points: four near the corners, and one on the
     * centre.
     */
    private void drawCrossings() {
        drawGrid(0, HALF, "#8a6a35", "#4a3514");
        int width = scene.board.width();
        int height = scene.board.height();
        for (int row = 0; row < scene.rows && Math.min(width, height) >= 9; row++) {
            for (int column = 0; column < scene.columns; column++) {
                Cell cell = scene.cell(column, row);
                boolean corner =
                        Math.min(cell.x(), width - 1 - cell.x()) == 3 && Math.min(cell.y(), height - 1 - cell.y()) == 3;
                if (corner || (2 * cell.x() + 1 == width && 2 * cell.y() + 1 == height)) {
                    add("<circle cx=\"%d\" cy=\"%d\" r=\"3\" fill=\"#4a3514\"/>", centre(column), centre(row));
                }
            }
        }
    }

    /**
     * Draws the grid. A real edge of the board is a thick line. On a side where the picture is cropped, the lines stick
     * out a little instead, to show that the board goes on.
     *
     * @param outset how far the outermost lines lie beyond the centres of the outermost cells
     * @param overhang how far the lines stick out on a cropped side
     */
    private void drawGrid(int outset, int overhang, String colour, String edgeColour) {
        int left = centre(0) - outset;
        int right = centre(scene.columns - 1) + outset;
        int bottom = centre(scene.rows - 1) + outset;
        int top = left;
        int fromX = left - (scene.isOnBoard(-1, 0) ? overhang : 0);
        int toX = right + (scene.isOnBoard(scene.columns, 0) ? overhang : 0);
        int fromY = top - (scene.isOnBoard(0, -1) ? overhang : 0);
        int toY = bottom + (scene.isOnBoard(0, scene.rows) ? overhang : 0);
        StringBuilder inner = new StringBuilder();
        StringBuilder edges = new StringBuilder();
        for (int x = left; x <= right; x += CELL) {
            (x == fromX || x == toX ? edges : inner).append("M" + x + " " + fromY + "V" + toY);
        }
        for (int y = top; y <= bottom; y += CELL) {
            (y == fromY || y == toY ? edges : inner).append("M" + fromX + " " + y + "H" + toX);
        }
        add("<path d=\"%s\" fill=\"none\" stroke=\"%s\"/>", inner, colour);
        add("<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>", edges, edgeColour);
    }

    private void drawCell(Cell cell, int x, int y) {
        Mark mark = scene.board.at(cell);
        String text = scene.text(cell);
        String colour = INK;
        if (mark == Mark.WALL) {
            add(
                    "<rect x=\"%d\" y=\"%d\" width=\"28\" height=\"28\" rx=\"3\" fill=\"%s\"/>",
                    x - 14, y - 14, scene.paper ? "#77828e" : "#80613a");
            colour = "#fff";
        } else if (mark != Mark.EMPTY) {
            colour = scene.paper ? drawSymbol(mark, x, y, !text.isEmpty()) : drawStone(cell, x, y, !text.isEmpty());
        } else if (!scene.paper && !text.isEmpty()) {
            add("<circle cx=\"%d\" cy=\"%d\" r=\"12\" fill=\"%s\"/>", x, y, background);
        }
        if (!text.isEmpty()) {
            double size = Math.max(6, Math.min(15, 40.0 / Math.max(1, Scene.widthOf(text))));
            add(
                    "<text x=\"%d\" y=\"%.1f\" font-size=\"%.1f\" font-weight=\"bold\" fill=\"%s\">%s</text>",
                    x, y + 0.36 * size, size, colour, escaped(text));
        }
    }

    /** Draws an X or an O, and returns the colour for a text on top of it. */
    private String drawSymbol(Mark mark, int x, int y, boolean faint) {
        String colour = mark == Mark.X ? BLUE : RED;
        String pen = "fill=\"none\" stroke=\"" + colour + "\" stroke-width=\"3\"" + (faint ? " opacity=\"0.22\"" : "");
        int reach = faint ? 11 : 8;
        if (mark == Mark.X) {
            add("<path d=\"M%d %dl%d %3$dm0 -%3$dl-%3$d %3$d\" %s/>", x - reach, y - reach, 2 * reach, pen);
        } else {
            add("<circle cx=\"%d\" cy=\"%d\" r=\"%d\" %s/>", x, y, reach + 2, pen);
        }
        return colour;
    }

    /** Draws a black or a white stone, and returns the colour for a text on top of it. */
    private String drawStone(Cell cell, int x, int y, boolean withText) {
        boolean black = scene.board.at(cell) == Mark.X;
        boolean last = cell.equals(scene.last);
        String rim = scene.winningLine.contains(cell) ? "stroke=\"#12a53c\" stroke-width=\"3\"" : "stroke=\"#2b2b2b\"";
        add("<circle cx=\"%d\" cy=\"%d\" r=\"14.5\" fill=\"%s\" %s/>", x, y, black ? "#1e1e22" : "#fafaf7", rim);
        if (last && !withText) {
            add("<circle cx=\"%d\" cy=\"%d\" r=\"4.5\" fill=\"#ec3b3b\"/>", x, y);
        }
        return last ? (black ? "#ff8080" : RED) : black ? "#fff" : INK;
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private void add(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
