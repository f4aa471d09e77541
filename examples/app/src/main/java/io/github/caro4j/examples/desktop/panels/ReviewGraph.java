package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Reviewer;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.awt.geom.Area;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * The graph of X's winning chance through a reviewed game, with a dot for each mistake. X's accuracy is written above
 * the plot and O's below it, so the curve never crosses them. A click goes to a move.
 */
@SuppressWarnings("serial") // The game never serializes a component.
public final class ReviewGraph extends JPanel {
    private final int dot = UIScale.scale(4);
    private final int captionHeight = UIScale.scale(22);
    private final Session session;
    private final Reviewer reviewer;

    public ReviewGraph(Session session) {
        this.session = session;
        reviewer = session.reviewer;
        setToolTipText("");
        addMouseWheelListener(event -> session.step(event.getWheelRotation()));
        Widgets.onPress(this, event -> nearest(event).map(Map.Entry::getKey).ifPresent(session.model::goTo));
        session.watch(() -> {
            setVisible(reviewer.isShown() && session.showsDocument());
            repaint();
        });
    }

    /** Returns the part of the panel that the curve may reach. */
    private Rectangle plot() {
        return new Rectangle(dot, captionHeight, getWidth() - 2 * dot, getHeight() - 2 * captionHeight);
    }

    public Point placeOf(Judgement judgement) {
        Rectangle plot = plot();
        double chanceOfO = judgement.move().side() == Side.O ? judgement.after() : 1 - judgement.after();
        return new Point(
                plot.x + plot.width * judgement.ply() / reviewer.plies(), plot.y + (int) (plot.height * chanceOfO));
    }

    /** Finds the move nearest to the mouse. A mistake counts as a little nearer, so that its dot is easy to hit. */
    private Optional<Map.Entry<List<Integer>, Judgement>> nearest(MouseEvent mouse) {
        return reviewer.judgements().entrySet().stream()
                .min(Map.Entry.comparingByValue(Comparator.comparingInt(judged ->
                        Math.abs(placeOf(judged).x - mouse.getX()) - (judged.grade() == Grade.GOOD ? 0 : dot))));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return nearest(event)
                .map(Map.Entry::getValue)
                .map(judged -> judged.ply() + ". " + new Commentary(session).judgement(judged))
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Rectangle plot = plot();
        g.setColor(Color.WHITE);
        g.fill(plot);
        int middle = (int) plot.getCenterY();
        Polygon area = new Polygon(new int[] {plot.x}, new int[] {middle}, 1);
        reviewer.judgements().values().stream().map(this::placeOf).forEach(place -> area.addPoint(place.x, place.y));
        area.addPoint(area.xpoints[area.npoints - 1], middle);
        for (Side side : Side.values()) {
            Color colour = BoardPainter.colourOf(side, session);
            String caption = reviewer.finished()
                    .map(review -> session.text("accuracy", side, Math.round(review.accuracy(side))))
                    .orElse(session.messages().nameOf(side));
            g.setColor(colour);
            g.drawString(caption, plot.x, side == Side.X ? plot.y - 2 * dot : getHeight() - dot);
            // The area between the curve and the middle has the colour of the side that is ahead.
            Area lead = new Area(new Rectangle(0, side == Side.X ? 0 : middle, getWidth(), middle));
            lead.intersect(new Area(area));
            g.setColor(ColorFunctions.fade(colour, 0.25f));
            g.fill(lead);
        }
        g.setColor(Color.DARK_GRAY);
        g.drawPolyline(area.xpoints, area.ypoints, area.npoints - 1);
        reviewer.judgementAt(session.model.node())
                .map(this::placeOf)
                .ifPresent(place -> g.drawLine(place.x, plot.y, place.x, plot.y + plot.height));
        for (Judgement judged : reviewer.judgements().values()) {
            int radius = judged.grade() == Grade.GOOD ? 0 : judged.grade() == Grade.INACCURACY ? dot - 1 : dot;
            g.setColor(BoardPainter.colourOf(judged.move().side(), session));
            g.fillOval(placeOf(judged).x - radius, placeOf(judged).y - radius, 2 * radius, 2 * radius);
        }
        g.dispose();
    }
}
