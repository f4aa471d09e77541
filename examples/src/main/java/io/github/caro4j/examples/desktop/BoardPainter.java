package io.github.caro4j.examples.desktop;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;

/** Draws cells with shapes and no images, so that they are crisp at any scale. One unit is one cell. */
final class BoardPainter {
    // Blue and vermilion stay apart under every common kind of colour blindness, and the shapes differ too.
    private static final Color X = new Color(0x0072B2);
    private static final Color O = new Color(0xD55E00);
    private static final Color PAPER = new Color(0xFFFEFA);
    private static final Color GRID = new Color(0xC3CBD4);
    private static final Color LAST_MOVE = new Color(0xFFEFA8);
    private static final Color DARK = new Color(0x39424C);
    private static final Color WALL = new Color(0x7C8692);

    private final Graphics2D g;
    private final double pixel;

    BoardPainter(Graphics2D g, int cellSize) {
        this.g = g;
        this.pixel = 1.0 / cellSize;
        g.scale(cellSize, cellSize);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    static Color colourOf(Side side) {
        return side == Side.X ? X : O;
    }

    /** Paints the part of the game that lies in the given columns and rows. */
    void paint(Game game, Rectangle cells) {
        Board board = game.board();
        fill(PAPER, 0, 0, board.width(), board.height());
        game.history()
                .last()
                .ifPresent(move -> fill(LAST_MOVE, move.cell().x(), move.cell().y(), 1, 1));
        for (int x = 0; x <= board.width(); x++) {
            fill(GRID, x, 0, pixel, board.height() + pixel);
        }
        for (int y = 0; y <= board.height(); y++) {
            fill(GRID, 0, y, board.width(), pixel);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.translate(pixel / 2, pixel / 2);
        Optional<Outcome> outcome = game.outcome();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                paintMark(board, new Cell(x, y), outcome.isEmpty());
            }
        }
        outcome.map(Outcome::line).filter(line -> !line.isEmpty()).ifPresent(this::strikeThrough);
    }

    private void paintMark(Board board, Cell cell, boolean inPlay) {
        switch (board.at(cell)) {
            case X -> stone(Side.X, cell, X);
            case O -> stone(Side.O, cell, O);
            case WALL -> {
                g.setColor(WALL);
                g.fill(square(cell, 0.08));
            }
            case EMPTY -> {
                if (inPlay && !board.isLegal(cell)) {
                    noEntry(cell);
                }
            }
        }
    }

    void preview(Side side, Cell cell) {
        stone(side, cell, faded(colourOf(side), 80));
    }

    void hint(Side side, Cell cell) {
        pen(colourOf(side), 0.07);
        g.draw(square(cell, 0.05));
        preview(side, cell);
    }

    void cursor(Cell cell) {
        pen(DARK, 0.07);
        g.draw(square(cell, 0.05));
    }

    private void stone(Side side, Cell cell, Color colour) {
        pen(colour, 0.11);
        if (side == Side.O) {
            g.draw(new Ellipse2D.Double(cell.x() + 0.22, cell.y() + 0.22, 0.56, 0.56));
        } else {
            Path2D cross = new Path2D.Double(
                    new Line2D.Double(cell.x() + 0.26, cell.y() + 0.26, cell.x() + 0.74, cell.y() + 0.74));
            cross.append(new Line2D.Double(cell.x() + 0.74, cell.y() + 0.26, cell.x() + 0.26, cell.y() + 0.74), false);
            g.draw(cross);
        }
    }

    private void noEntry(Cell cell) {
        g.setColor(WALL);
        g.fill(new Ellipse2D.Double(cell.x() + 0.28, cell.y() + 0.28, 0.44, 0.44));
        fill(PAPER, cell.x() + 0.36, cell.y() + 0.455, 0.28, 0.09);
    }

    private void strikeThrough(List<Cell> line) {
        Cell from = line.get(0);
        Cell to = line.get(line.size() - 1);
        pen(faded(DARK, 190), 0.12);
        g.draw(new Line2D.Double(from.x() + 0.5, from.y() + 0.5, to.x() + 0.5, to.y() + 0.5));
    }

    private static RoundRectangle2D square(Cell cell, double inset) {
        return new RoundRectangle2D.Double(cell.x() + inset, cell.y() + inset, 1 - 2 * inset, 1 - 2 * inset, 0.2, 0.2);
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
