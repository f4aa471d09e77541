package io.github.caro4j.examples.desktop.board;

import static com.formdev.flatlaf.util.ColorFunctions.fade;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws the parts of a board. It uses shapes and no images, so the board is sharp at any size. All lengths are in
 * cells. There are two styles: X and O in the squares of a sheet of paper, or round stones on the crossings of a wooden
 * board.
 */
public record BoardPainter(Graphics2D g, Board board, boolean stones, boolean fromBottom) {
    // People with any common kind of colour blindness can tell this blue from this vermilion.
    private static final Color X = new Color(0x0072B2);
    private static final Color O = new Color(0xD55E00);
    private static final Color PAPER = new Color(0xFFFEFA);
    private static final Color WOOD = new Color(0xE9C382);
    public static final Color LAST_MOVE = new Color(0xFFEFA8);
    static final Color DARK = new Color(0x232930);
    static final Color WALL = new Color(0x7C8692);
    static final Color DANGER = new Color(0xC8102E);
    static final Color GOOD = new Color(0x00785A);

    /** Draws the window's icon, which is a corner of a board with four marks. */
    public static Image icon(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Board board = Game.parse("freestyle 3x3 a1 b1 b2 a2").board();
        BoardPainter painter = new BoardPainter(image.createGraphics(), board, false, false);
        painter.grid(size / 2);
        Cell.parseAll("a1 b1 a2 b2").forEach(cell -> painter.cell(cell, "", false));
        return image;
    }

    /** Returns the colour of text that stands for a side, in the style that the player has chosen. */
    public static Color colourOf(Side side, Session session) {
        boolean stones = session.settings.shows(Settings.View.STONES);
        return side == Side.X ? (stones ? DARK : X) : (stones ? WALL : O);
    }

    private int top(Cell cell) {
        return fromBottom ? board.height() - 1 - cell.y() : cell.y();
    }

    /** Draws the empty board with cells of the given size in pixels. Call this first, because it sets the scale. */
    void grid(int cellSize) {
        double pixel = 1.0 / cellSize;
        g.scale(cellSize, cellSize);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        fill(stones ? WOOD : PAPER, new Rectangle2D.Double(0, 0, board.width(), board.height()));
        Color colour = new Color(stones ? 0x8A6A35 : 0xC3CBD4);
        double inset = stones ? 0.5 : 0;
        for (int x = 0; x <= board.width() - 2 * inset; x++) {
            fill(colour, new Rectangle2D.Double(x + inset, inset, pixel, board.height() - 2 * inset + pixel));
        }
        for (int y = 0; y <= board.height() - 2 * inset; y++) {
            fill(colour, new Rectangle2D.Double(inset, y + inset, board.width() - 2 * inset, pixel));
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.translate(pixel / 2, pixel / 2);
        if (stones) {
            starPoints().forEach(point -> fill(colour.darker(), circle(point, 0.4)));
        }
    }

    /** Returns the dotted crossings of a wooden board: one near each corner, and the centre if the board has one. */
    private List<Cell> starPoints() {
        int shortest = Math.min(board.width(), board.height());
        int near = shortest < 13 ? 2 : 3;
        List<Cell> points = new ArrayList<>();
        for (int x : shortest < 9 ? new int[0] : new int[] {near, board.width() - 1 - near}) {
            points.addAll(List.of(new Cell(x, near), new Cell(x, board.height() - 1 - near)));
        }
        if (board.width() % 2 == 1 && board.height() % 2 == 1) {
            points.add(new Cell(board.width() / 2, board.height() / 2));
        }
        return points;
    }

    /** Draws what is on a cell, with a text that may be empty. The cell of the last move is highlighted. */
    void cell(Cell cell, String text, boolean last) {
        if (last && !stones) {
            fill(LAST_MOVE, square(cell, 0.02));
        }
        switch (board.at(cell)) {
            case X -> stone(Side.X, cell, 1, text, last);
            case O -> stone(Side.O, cell, 1, text, last);
            case WALL -> {
                fill(WALL, square(cell, 0.08));
                write(cell, text, Color.WHITE);
            }
            case EMPTY -> {
                if (!text.isEmpty()) {
                    fill(stones ? WOOD : PAPER, circle(cell, 0.14));
                    write(cell, text, DARK);
                }
            }
        }
    }

    /** Draws a pale stone for a move that has not been played. */
    void ghost(Side side, Cell cell, String text) {
        stone(side, cell, text.isEmpty() ? 0.35f : 0.67f, text, false);
    }

    /** Draws a move of the live analysis, with its winning chance as the text. */
    void candidate(Cell cell, String text, boolean best) {
        fill(best ? GOOD : new Color(0xBFE5D8), circle(cell, 0.04));
        write(cell, text, best ? Color.WHITE : DARK);
    }

    /** Tints a cell on which the opening allows the next stone. */
    void allowed(Cell cell) {
        fill(fade(GOOD, 0.18f), square(cell, 0.04));
    }

    void frame(Cell cell, Color colour) {
        draw(colour, 0.07, square(cell, 0.05));
    }

    /** Draws a no-entry sign on a cell that the rules forbid. */
    void forbidden(Cell cell) {
        fill(WALL, circle(cell, 0.28));
        fill(PAPER, new Rectangle2D.Double(cell.x() + 0.36, top(cell) + 0.455, 0.28, 0.09));
    }

    private void stone(Side side, Cell cell, float opacity, String text, boolean last) {
        if (stones) {
            fill(fade(side == Side.X ? DARK : PAPER, opacity), circle(cell, 0.05));
            draw(fade(DARK, opacity), 0.03, circle(cell, 0.05));
            if (last && text.isEmpty()) {
                fill(Color.RED, circle(cell, 0.36));
            }
            write(cell, text, last ? new Color(0xFF4040) : side == Side.X ? Color.WHITE : DARK);
            return;
        }
        Color colour = side == Side.X ? X : O;
        // Behind a text, the mark is larger and paler.
        double inset = text.isEmpty() ? 0.26 : 0.16;
        Shape mark = side == Side.X ? cross(square(cell, inset).getBounds2D()) : circle(cell, inset - 0.04);
        draw(fade(colour, text.isEmpty() ? opacity : opacity / 4), 0.11, mark);
        write(cell, text, colour.darker());
    }

    /**
     * Draws a loop around a line of cells. A loop leaves the marks and their numbers readable, unlike a stroke through
     * them.
     */
    void loop(List<Cell> line, Color colour, boolean dashed) {
        if (line.isEmpty()) {
            return;
        }
        Cell from = line.get(0);
        Cell to = line.get(line.size() - 1);
        Shape loop = new BasicStroke(stones ? 1.04f : 0.9f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(new Line2D.Double(from.x() + 0.5, top(from) + 0.5, to.x() + 0.5, top(to) + 0.5));
        fill(fade(colour, 0.1f), loop);
        g.setColor(colour);
        float[] dashes = dashed ? new float[] {0.2f, 0.14f} : null;
        g.setStroke(new BasicStroke(0.06f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(loop);
    }

    /** Writes a text in the middle of a cell, and shrinks it if it is too wide. */
    private void write(Cell cell, String text, Color colour) {
        if (!text.isEmpty()) {
            Font font = g.getFont().deriveFont(Font.BOLD, 100);
            Shape outline =
                    font.createGlyphVector(g.getFontRenderContext(), text).getOutline();
            Rectangle2D box = outline.getBounds2D();
            double scale = Math.min(0.0056, 0.72 / Math.max(1, box.getWidth()));
            AffineTransform place = AffineTransform.getTranslateInstance(cell.x() + 0.5, top(cell) + 0.5);
            place.scale(scale, scale);
            place.translate(-box.getCenterX(), -box.getCenterY());
            fill(colour, place.createTransformedShape(outline));
        }
    }

    private RoundRectangle2D square(Cell cell, double inset) {
        return new RoundRectangle2D.Double(cell.x() + inset, top(cell) + inset, 1 - 2 * inset, 1 - 2 * inset, 0.2, 0.2);
    }

    private Ellipse2D circle(Cell cell, double inset) {
        return new Ellipse2D.Double(cell.x() + inset, top(cell) + inset, 1 - 2 * inset, 1 - 2 * inset);
    }

    private static Shape cross(Rectangle2D box) {
        Path2D cross = new Path2D.Double(new Line2D.Double(box.getX(), box.getY(), box.getMaxX(), box.getMaxY()));
        cross.append(new Line2D.Double(box.getMaxX(), box.getY(), box.getX(), box.getMaxY()), false);
        return cross;
    }

    private void draw(Color colour, double width, Shape shape) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    private void fill(Color colour, Shape shape) {
        g.setColor(colour);
        g.fill(shape);
    }
}
