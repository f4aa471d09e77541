package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The headline and the remark above the board. The remark always has room for three rows, so the board stays still. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class StatusPanel extends JPanel {
    public StatusPanel(Session session) {
        super(new BorderLayout());
        JLabel headline = Widgets.label("headline");
        headline.putClientProperty("FlatLaf.styleClass", "h2");
        JTextArea remark = Widgets.paragraph("", 3, 0);
        add(headline, BorderLayout.NORTH);
        add(remark, BorderLayout.CENTER);
        Commentary commentary = new Commentary(session);
        session.watch(() -> {
            Optional<Side> side = session.game()
                    .outcome()
                    .map(Outcome::winner)
                    .orElse(Optional.of(session.board().sideToMove()))
                    .filter(any ->
                            session.showsDocument() && session.model.opening().isEmpty());
            headline.setForeground(
                    side.map(some -> BoardPainter.colourOf(some, session)).orElse(getForeground()));
            headline.setText(commentary.headline());
            remark.setText(commentary.remark());
        });
    }
}
