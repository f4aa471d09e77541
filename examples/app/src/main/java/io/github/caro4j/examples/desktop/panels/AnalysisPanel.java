package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Cell;
import io.github.caro4j.engine.Analysis;
import io.github.caro4j.examples.desktop.board.BoardView;
import io.github.caro4j.examples.desktop.model.Analyst;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.text.Commentary;
import java.awt.AWTEvent;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/**
 * The best moves of the live analysis, as an HTML table. Each row has a score, and the start of the line of play that
 * the engine expects. No text from a file gets into the table.
 */
@SuppressWarnings("serial") // The game never serializes a component.
public final class AnalysisPanel extends JLabel {
    /**
     * This is the number of moves that fit in a row. The board shows the whole line while the mouse is over the row.
     */
    private static final int MOVES_SHOWN = 7;

    private static final String ROW = "<tr><td nowrap><b>%s</b>&nbsp;&nbsp;</td><td nowrap>%s</td></tr>";

    private final Session session;
    private final BoardView board;

    public AnalysisPanel(Session session, BoardView board) {
        this.session = session;
        this.board = board;
        enableEvents(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
        putClientProperty("FlatLaf.style", "border: 6,8,6,8; background: #FFF; opaque: true");
        session.watch(() -> {
            setVisible(session.showsDocument() && session.analyst.isLive());
            setText(isVisible() ? table() : "");
        });
    }

    /** Pointing at a row counts as pointing at its first move on the board. The title is as high as each row. */
    @Override
    protected void processEvent(AWTEvent event) {
        if (event instanceof MouseEvent mouse) {
            Rectangle inside = SwingUtilities.calculateInnerArea(this, null);
            int row = (mouse.getY() - inside.y) * (Analyst.LINES + 1) / Math.max(1, inside.height) - 1;
            List<Analysis> lines = mouse.getID() == MouseEvent.MOUSE_EXITED ? List.of() : session.analyst.ranking();
            board.pointAt(row >= 0 && row < lines.size() ? lines.get(row).bestMove() : null);
        }
        super.processEvent(event);
    }

    /** The table always has all its rows, so that the panels below it do not jump while the engine searches. */
    private String table() {
        List<Analysis> ranking = session.analyst.ranking();
        StringBuilder rows = new StringBuilder();
        for (Analysis found : ranking) {
            Stream<String> moves = found.line().stream().limit(MOVES_SHOWN).map(Cell::toString);
            rows.append(ROW.formatted(
                    new Commentary(session).score(found.score()), moves.collect(Collectors.joining(" "))));
        }
        rows.append(ROW.formatted("", "").repeat(Analyst.LINES - ranking.size()));
        String title = session.text("analysis.title", session.model.board().sideToMove());
        return "<html><font color=gray>" + title + "</font><table cellpadding=0>" + rows + "</table>";
    }
}
