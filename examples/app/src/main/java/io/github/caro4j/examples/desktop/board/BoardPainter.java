package io.github.caro4j.examples.desktop.board;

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
import java.awt.font.GlyphVector;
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
public final class BoardPainter {
    // People with any common kind of colour blindness can tell this blue from this vermilion.
    private static final Color X = new Color(0x0072B2);
    private static final Color O = new Color(0xD55E00);
    private static final Color PAPER = new Color(0xFFFEFA);
    private static final Color WOOD = new Color(0xE9C382);
    private static final Color LAST_MOVE = new Color(0xFFEFA8);
    private static final Color DARK = new Color(0x232930);
    static final Color WALL = new Color(0x7C8692);
    static final Color GOOD = new Color(0x00785A);

    private final Graphics2D g;
    private final double pixel;
    private final Board board;
    private final boolean stones;
    private final boolean fromBottom;

    BoardPainter(Graphics2D g, int cellSize, Board board, boolean stones, boolean fromBottom) {
        this.g = g;
        this.pixel = 1.0 / cellSize;
        this.board = board;
        this.stones = stones;
        this.fromBottom = fromBottom;
        g.scale(cellSize, cellSize);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** Draws the window's icon, which is a corner of a board with four marks. */
    public static Image icon(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Board board = Game.parse("freestyle 3x3 a1 b1 b2 a2").board();
        BoardPainter painter = new BoardPainter(image.createGraphics(), size / 2, board, false, false);
        painter.grid();
        Cell.parseAll("a1 b1 a2 b2").forEach(cell -> painter.cell(cell, "", false));
        return image;
    }

    /** Returns the colour of text that stands for a side, in the style that the player has chosen. */
    public static Color colourOf(Side side, Session session) {
        return session.settings.shows(Settings.View.STONES) ? (side == Side.X ? DARK : WALL) : colourOf(side);
    }

    private static Color colourOf(Side side) {
        return side == Side.X ? X : O;
    }

    private int top(Cell cell) {
        return fromBottom ? board.height() - 1 - cell.y() : cell.y();
    }

    /** Draws the empty board. Call this before anything else is drawn. */
    void grid() {
        fill(stones ? WOOD : PAPER, 0, 0, board.width(), board.height());
        Color colour = new Color(stones ? 0x8A6A35 : 0xC3CBD4);
        double inset = stones ? 0.5 : 0;
        for (int x = 0; x <= board.width() - 2 * inset; x++) {
            fill(colour, x + inset, inset, pixel, board.height() - 2 * inset + pixel);
        }
        for (int y = 0; y <= board.height() - 2 * inset; y++) {
            fill(colour, inset, y + inset, board.width() - 2 * inset, pixel);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.translate(pixel / 2, pixel / 2);
        if (stones) {
            starPoints().forEach(point -> disc(point, 0.4, colour.darker()));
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
            g.setColor(LAST_MOVE);
            g.fill(square(cell, 0.02));
        }
        switch (board.at(cell)) {
            case X -> stone(Side.X, cell, 255, text, last);
            case O -> stone(Side.O, cell, 255, text, last);
            case WALL -> {
                g.setColor(WALL);
                g.fill(square(cell, 0.08));
                write(cell, text, Color.WHITE);
            }
            case EMPTY -> {
                if (!text.isEmpty()) {
                    disc(cell, 0.14, stones ? WOOD : PAPER);
                    write(cell, text, DARK);
                }
            }
        }
    }

    /** Draws a pale stone for a move that has not been played. */
    void ghost(Side side, Cell cell, String text) {
        stone(side, cell, text.isEmpty() ? 90 : 170, text, false);
    }

    void hint(Side side, Cell cell) {
        pen(stones ? GOOD : colourOf(side), 0.07);
        g.draw(square(cell, 0.05));
        ghost(side, cell, "");
    }

    /** Draws a move of the live analysis, with its winning chance as the text. */
    void candidate(Cell cell, String text, boolean best) {
        disc(cell, 0.04, best ? GOOD : new Color(0xBFE5D8));
        write(cell, text, best ? Color.WHITE : DARK);
    }

    /** Tints a cell on which the opening allows the next stone. */
    void allowed(Cell cell) {
        g.setColor(faded(GOOD, 45));
        g.fill(square(cell, 0.04));
    }

    void cursor(Cell cell) {
        pen(DARK, 0.07);
        g.draw(square(cell, 0.05));
    }

    /** Draws a no-entry sign on a cell that the rules forbid. */
    void forbidden(Cell cell) {
        disc(cell, 0.28, WALL);
        fill(PAPER, cell.x() + 0.36, top(cell) + 0.455, 0.28, 0.09);
    }

    private void stone(Side side, Cell cell, int alpha, String text, boolean last) {
        if (stones) {
            disc(cell, 0.05, faded(side == Side.X ? DARK : PAPER, alpha));
            pen(faded(DARK, alpha), 0.03);
            g.draw(circle(cell, 0.05));
            if (last && text.isEmpty()) {
                disc(cell, 0.36, Color.RED);
            }
            write(cell, text, last ? new Color(0xFF4040) : side == Side.X ? Color.WHITE : DARK);
            return;
        }
        pen(faded(colourOf(side), text.isEmpty() ? alpha : alpha / 4), 0.11);
        double inset = text.isEmpty() ? 0.26 : 0.16;
        if (side == Side.O) {
            g.draw(circle(cell, inset - 0.04));
        } else {
            Rectangle2D box = square(cell, inset).getBounds2D();
            Path2D cross = new Path2D.Double(new Line2D.Double(box.getX(), box.getY(), box.getMaxX(), box.getMaxY()));
            cross.append(new Line2D.Double(box.getMaxX(), box.getY(), box.getX(), box.getMaxY()), false);
            g.draw(cross);
        }
        write(cell, text, colourOf(side).darker());
    }

    /**
     * Draws a loop around a line of cells. A loop leaves the marks and their numbers readable, unlike a stroke through
     * them.
     */
    void loop(List<Cell> line, Color colour, boolean dashed) {
        Cell from = line.get(0);
        Cell to = line.get(line.size() - 1);
        Shape loop = new BasicStroke(stones ? 1.04f : 0.9f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                .createStrokedShape(new Line2D.Double(from.x() + 0.5, top(from) + 0.5, to.x() + 0.5, top(to) + 0.5));
        g.setColor(faded(colour, 24));
        g.fill(loop);
        g.setColor(colour);
        float[] dashes = dashed ? new float[] {0.2f, 0.14f} : null;
        g.setStroke(new BasicStroke(0.06f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(loop);
    }

    /** Writes a text in the middle of a cell, and shrinks it if it is too wide. */
    private void write(Cell cell, String text, Color colour) {
        if (!text.isEmpty()) {
            GlyphVector glyphs =
                    g.getFont().deriveFont(Font.BOLD, 100).createGlyphVector(g.getFontRenderContext(), text);
            Shape outline = glyphs.getOutline();
            Rectangle2D box = outline.getBounds2D();
            double scale = Math.min(0.0056, 0.72 / Math.max(1, box.getWidth()));
            AffineTransform place = AffineTransform.getTranslateInstance(cell.x() + 0.5, top(cell) + 0.5);
            place.scale(scale, scale);
            place.translate(-box.getCenterX(), -box.getCenterY());
            g.setColor(colour);
            g.fill(place.createTransformedShape(outline));
        }
    }

    private RoundRectangle2D square(Cell cell, double inset) {
        return new RoundRectangle2D.Double(cell.x() + inset, top(cell) + inset, 1 - 2 * inset, 1 - 2 * inset, 0.2, 0.2);
    }

    private Ellipse2D circle(Cell cell, double inset) {
        return new Ellipse2D.Double(cell.x() + inset, top(cell) + inset, 1 - 2 * inset, 1 - 2 * inset);
    }

    private void disc(Cell cell, double inset, Color colour) {
        g.setColor(colour);
        g.fill(circle(cell, inset));
    }

    private static Color faded(Color colour, int alpha) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
    }

    private void pen(Color colour, double width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    private void fill(Color colour, double x, double y, double width, double height) {
        g.setColor(colour);
        g.fill(new Rectangle2D.Double(x, y, width, height));
    }
}
