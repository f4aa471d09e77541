package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Commentary;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The best moves of the live analysis. Each row has a score, and the line of play that the engine expects. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class AnalysisPanel extends JPanel {
    /** So many moves fit in a row. The tool tip has the whole line. */
    private static final int MOVES_SHOWN = 7;

    public AnalysisPanel(Session session) {
        super(new MigLayout("insets 6 8 6 8, wrap 2, gapy 2", "[][0:0, grow, fill]"));
        setName("analysis");
        setBackground(Color.WHITE);
        JLabel title = Widgets.label("analysis.title");
        title.setForeground(Color.GRAY);
        add(title, "span, left");
        session.watch(() -> {
            setVisible(session.showsDocument() && session.analyst.isLive());
            title.setText(session.text("analysis.title", session.model.board().sideToMove()));
        });
        IntStream.range(0, Analyst.LINES).forEach(rank -> addRow(session, rank));
    }

    private void addRow(Session session, int rank) {
        JLabel score = Widgets.label("score" + rank);
        JLabel moves = Widgets.label("line" + rank);
        score.putClientProperty("FlatLaf.style", "font: bold");
        add(score, "wmin 40");
        add(moves);
        session.watch(() -> {
            Optional<Analysis> found =
                    session.analyst.ranking().stream().skip(rank).findFirst();
            List<String> cells = found.stream()
                    .flatMap(some -> some.line().stream())
                    .map(Cell::toString)
                    .toList();
            // An empty label would lose its height, and the panel would jump while the engine searches.
            score.setText(found.map(some -> new Commentary(session).score(some.score()))
                    .orElse(" "));
            moves.setText(String.join(" ", cells.subList(0, Math.min(MOVES_SHOWN, cells.size()))));
            moves.setToolTipText(cells.size() > MOVES_SHOWN ? String.join(" ", cells) : null);
        });
    }
}
