package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Reviewer;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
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
        setPreferredSize(new Dimension(0, UIScale.scale(150)));
        setToolTipText("");
        addMouseWheelListener(event -> session.step(event.getWheelRotation()));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                nearest(event.getX()).ifPresent(point -> {
                    if (session.showsDocument()) {
                        session.model.goTo(point.path());
                    }
                });
            }
        });
    }

    public Point placeOf(int index) {
        Judgement judgement = session.reviewer.points().get(index).judgement();
        double chance = judgement.move().side() == Side.X ? judgement.after() : 1 - judgement.after();
        return new Point(margin + (getWidth() - 2 * margin) * judgement.ply() / session.reviewer.plies(), (int)
                (2 * dot + (getHeight() - 4 * dot) * (1 - chance)));
    }

    /** A marked move is easier to hit. */
    private Optional<Reviewer.Point> nearest(int x) {
        List<Reviewer.Point> points = session.reviewer.points();
        return IntStream.range(0, points.size())
                .boxed()
                .min(Comparator.comparingInt(i ->
                        Math.abs(placeOf(i).x - x) - (points.get(i).judgement().grade() == Grade.GOOD ? 0 : dot)))
                .map(points::get);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return nearest(event.getX())
                .map(point -> point.judgement().ply() + ". " + new Commentary(session).judgement(point.judgement()))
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
        boolean stones = session.settings.shows(Settings.View.STONES);
        for (Side side : Side.values()) {
            g.setColor(BoardPainter.colourOf(side, stones));
            g.drawString(
                    session.reviewer
                            .finished()
                            .map(review -> session.text("accuracy", side, Math.round(review.accuracy(side))))
                            .orElse(session.messages().nameOf(side)),
                    margin + dot,
                    side == Side.X ? 5 * dot : getHeight() - 3 * dot);
        }
        List<Reviewer.Point> points = session.reviewer.points();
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
            if (judgement.grade() != Grade.GOOD) {
                int radius = judgement.grade() == Grade.INACCURACY ? 2 * dot / 3 : dot;
                g.setColor(BoardPainter.colourOf(judgement.move().side(), stones));
                g.fillOval(place.x - radius, place.y - radius, 2 * radius, 2 * radius);
            }
        }
        g.dispose();
    }
}
