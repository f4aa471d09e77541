package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import java.awt.BorderLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The headline and the remark above the board. The remark always has room for three rows, so the board stays still. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class StatusPanel extends JPanel {
    public StatusPanel(Session session) {
        super(new BorderLayout());
        JLabel headline = new JLabel();
        headline.setName("headline");
        // The headline may hold a player's name from a file, which must not be rendered as HTML.
        headline.putClientProperty("html.disable", true);
        headline.putClientProperty("FlatLaf.styleClass", "h2");
        JTextArea remark = Widgets.paragraph("", 3, 0);
        add(headline, BorderLayout.NORTH);
        add(remark, BorderLayout.CENTER);
        Commentary commentary = new Commentary(session);
        session.watch(() -> {
            Game game = session.model.game();
            // The headline has the colour of the side that it names: the winner, or the side to move.
            Side side = game.isOver()
                    ? game.outcome().flatMap(Outcome::winner).orElse(null)
                    : game.board().sideToMove();
            boolean named = session.showsDocument() && session.model.opening().isEmpty();
            headline.setForeground(named && side != null ? BoardPainter.colourOf(side, session) : getForeground());
            headline.setText(commentary.headline());
            remark.setText(commentary.remark());
        });
    }
}
