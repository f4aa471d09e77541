package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import java.awt.Color;
import java.awt.GridLayout;
import java.time.Duration;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** What is left of each side's time. It is hidden in a game without clocks. */
@SuppressWarnings("serial") // Components are never serialised here.
public final class ClockPanel extends JPanel {
    private static final Duration SHORT = Duration.ofSeconds(10);

    private final Session session;

    public ClockPanel(Session session) {
        super(new GridLayout(1, 2, 4, 0));
        this.session = session;
        for (Side side : Side.values()) {
            JLabel label = new JLabel("", JLabel.CENTER);
            label.setName("clock" + side);
            label.putClientProperty("FlatLaf.styleClass", "h3");
            label.setBorder(BorderFactory.createEmptyBorder(6, 0, 6, 0));
            label.setBackground(Color.WHITE);
            add(label);
        }
    }

    public void refresh() {
        setVisible(session.clocks.left(Side.X).isPresent());
        for (Side side : Side.values()) {
            JLabel label = (JLabel) getComponent(side == Side.X ? 0 : 1);
            Duration left = session.clocks.left(side).orElse(Duration.ZERO);
            long seconds = left.plusMillis(999).toSeconds();
            label.setText(String.format(
                    Locale.ROOT, "%s  %d:%02d", session.messages().nameOf(side), seconds / 60, seconds % 60));
            label.setOpaque(!session.model.game().isOver() && session.opponent.sideToAct() == side);
            label.setForeground(
                    left.compareTo(SHORT) < 0
                            ? Color.RED
                            : BoardPainter.colourOf(side, session.settings.shows(Settings.View.STONES)));
        }
        repaint();
    }
}
