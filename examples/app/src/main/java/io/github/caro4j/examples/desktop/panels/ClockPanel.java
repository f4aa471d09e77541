package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Session;
import java.awt.Color;
import java.awt.GridLayout;
import java.awt.Window;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;

/** Shows the time that each side has left, and drives the clocks. It is hidden in a game without clocks. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class ClockPanel extends JPanel {
    private static final Duration SHORT = Duration.ofSeconds(10);

    private final Session session;
    private final Timer ticker = new Timer(100, event -> tick());

    public ClockPanel(Session session) {
        super(new GridLayout(1, 2, 4, 0));
        this.session = session;
        for (Side side : Side.values()) {
            JLabel label = new JLabel("", JLabel.CENTER);
            label.setName("clock" + side);
            label.putClientProperty("FlatLaf.style", "font: bold +4; border: 6,0,6,0; background: #FFF");
            add(label);
        }
        ticker.setRepeats(false);
        session.watch(this::refresh);
    }

    private void tick() {
        // Nobody can move while a dialog is open, so the clocks wait.
        session.clocks.tick(
                Stream.of(Window.getWindows()).anyMatch(window -> window instanceof JDialog && window.isShowing()));
        refresh();
    }

    private void refresh() {
        setVisible(session.showsDocument() && session.clocks.left(Side.X).isPresent());
        for (Side side : Side.values()) {
            JLabel label = (JLabel) getComponent(side == Side.X ? 0 : 1);
            Duration left = session.clocks.left(side).orElse(Duration.ZERO);
            long seconds = left.plusMillis(999).toSeconds();
            String name = session.messages().nameOf(side);
            label.setText(String.format(Locale.ROOT, "%s  %d:%02d", name, seconds / 60, seconds % 60));
            label.setOpaque(!session.model.game().isOver() && session.model.sideToAct() == side);
            label.setForeground(left.compareTo(SHORT) < 0 ? Color.RED : BoardPainter.colourOf(side, session));
        }
        // Each refresh starts the next tick. So the ticks end when the clocks are hidden, and the window stays idle.
        if (isShowing()) {
            ticker.start();
        }
        repaint();
    }
}
