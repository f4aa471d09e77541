package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.study.Judgement;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** X's winning chance through a reviewed game, with the mistakes marked. A click goes to the move. */
@SuppressWarnings("serial") // Components are never serialised here.
public final class ReviewGraph extends JPanel {
    private final int margin = UIScale.scale(28);
    private final int dot = UIScale.scale(5);
    private final Session session;

    public ReviewGraph(Session session) {
        this.session = session;
        setName("graph");
        setPreferredSize(new Dimension(0, UIScale.scale(84)));
        setToolTipText("");
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                nearest(event.getX()).ifPresent(point -> session.model.goTo(point.path()));
            }
        });
    }

    public Point placeOf(int index) {
        double chance = session.analyst.review().get(index).judgement().chanceOfX();
        return new Point(margin + (getWidth() - 2 * margin) * (index + 1) / session.analyst.movesToReview(), (int)
                (2 * dot + (getHeight() - 4 * dot) * (1 - chance)));
    }

    /** A marked move is easier to hit. */
    private Optional<Analyst.Point> nearest(int x) {
        List<Analyst.Point> points = session.analyst.review();
        return IntStream.range(0, points.size())
                .boxed()
                .min(Comparator.comparingInt(i ->
                        Math.abs(placeOf(i).x - x) - (points.get(i).judgement().isWorthALook() ? dot : 0)))
                .map(points::get);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return nearest(event.getX())
                .map(point -> point.judgement().number() + ". " + new Commentary(session).judgement(point.judgement()))
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setColor(Color.WHITE);
        g.fillRect(margin, 2 * dot, getWidth() - 2 * margin, getHeight() - 4 * dot);
        g.setColor(Color.LIGHT_GRAY);
        g.drawLine(margin, getHeight() / 2, getWidth() - margin, getHeight() / 2);
        g.setColor(BoardPainter.colourOf(Side.X));
        g.drawString("X", margin / 2, 4 * dot);
        g.setColor(BoardPainter.colourOf(Side.O));
        g.drawString("O", margin / 2, getHeight() - 2 * dot);
        List<Analyst.Point> points = session.analyst.review();
        Path2D curve = new Path2D.Double();
        curve.moveTo(margin, points.isEmpty() ? getHeight() / 2.0 : placeOf(0).y);
        IntStream.range(0, points.size()).mapToObj(this::placeOf).forEach(place -> curve.lineTo(place.x, place.y));
        g.setColor(Color.DARK_GRAY);
        g.setStroke(new BasicStroke(UIScale.scale(1.5f)));
        g.draw(curve);
        List<Integer> shown = session.model.node().path();
        for (int i = 0; i < points.size(); i++) {
            Judgement judgement = points.get(i).judgement();
            Point place = placeOf(i);
            if (points.get(i).path().equals(shown)) {
                g.setColor(Color.GRAY);
                g.drawLine(place.x, dot, place.x, getHeight() - dot);
            }
            if (judgement.isWorthALook()) {
                int radius = judgement.grade() == Judgement.Grade.INACCURACY ? 2 * dot / 3 : dot;
                g.setColor(BoardPainter.colourOf(judgement.move().side()));
                g.fillOval(place.x - radius, place.y - radius, 2 * radius, 2 * radius);
            }
        }
        g.dispose();
    }
}
