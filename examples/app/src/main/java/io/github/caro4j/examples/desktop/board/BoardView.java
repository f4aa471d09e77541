package io.github.caro4j.examples.desktop.board;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.History;
import io.github.caro4j.Move;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The board as a component. It grows with the window, scrolls when it is too large, and takes clicks and keys. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class BoardView extends JPanel {
    private static final double ZOOM_STEP = 1.25;

    public final JScrollPane scrollPane = Widgets.scrollPane(this);

    /** The width of the strip around the board that holds the coordinates. */
    private final int margin = UIScale.scale(28);

    private final int smallestReadableCell = UIScale.scale(16);
    private final Session session;
    private Game shown;
    private @Nullable Cell hover;

    /** The cell that Space or Enter plays. It is drawn only while the player uses the keys. */
    private Cell cursor;

    private boolean cursorShown;

    /** The size of a cell after zooming, or 0 if the board fits itself to the window. */
    private int zoomedCell;

    public BoardView(Session session, Consumer<Cell> onRightClick) {
        this.session = session;
        shown = session.game();
        cursor = centre();
        scrollPane.setBorder(null);
        // The coordinates stay at the edge of the view, so scrolling cannot reuse what was painted.
        scrollPane.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        scrollPane.getVerticalScrollBar().setUnitIncrement(margin);
        scrollPane.getHorizontalScrollBar().setUnitIncrement(margin);
        Widgets.onKeys(this, "LEFT", () -> stepCursor(-1, 0));
        Widgets.onKeys(this, "RIGHT", () -> stepCursor(1, 0));
        Widgets.onKeys(this, "UP", () -> stepCursor(0, -1));
        Widgets.onKeys(this, "DOWN", () -> stepCursor(0, 1));
        Widgets.onKeys(this, "SPACE", this::playCursor);
        Widgets.onKeys(this, "ENTER", this::playCursor);
        Widgets.onPress(this, event -> press(event, onRightClick));
        addMouseWheelListener(this::turnWheel);
        enableEvents(AWTEvent.MOUSE_MOTION_EVENT_MASK);
        session.watch(this::refresh);
    }

    private Board board() {
        return shown.board();
    }

    private Cell centre() {
        return new Cell(board().width() / 2, board().height() / 2);
    }

    public Cell cursorCell() {
        return cursor;
    }

    /** Zooms in for 1 and out for -1. For 0, the board fits itself to the window again. */
    public void zoom(int direction) {
        int size = (int) Math.round(cellSize() * Math.pow(ZOOM_STEP, direction));
        zoomedCell = direction == 0 ? 0 : Math.max(UIScale.scale(5), Math.min(UIScale.scale(108), size));
        layOutNow();
        centreView();
        repaint();
    }

    /** Scrolling to a cell needs the new size at once, and Swing would otherwise compute it later. */
    private void layOutNow() {
        revalidate();
        scrollPane.validate();
    }

    private void press(MouseEvent event, Consumer<Cell> onRightClick) {
        requestFocusInWindow();
        Cell cell = cellAt(event.getPoint());
        if (cell != null && SwingUtilities.isLeftMouseButton(event)) {
            cursorShown = false;
            session.click(cell);
        } else if (cell != null && SwingUtilities.isRightMouseButton(event)) {
            onRightClick.accept(cell);
        }
    }

    /** The wheel zooms with Ctrl. Otherwise it scrolls a board that does not fit, or steps through the game. */
    private void turnWheel(MouseWheelEvent event) {
        int direction = Integer.signum(event.getWheelRotation());
        boolean zooms = event.isControlDown() || event.isMetaDown();
        if (!zooms && (event.isShiftDown() || scrollPane.getVerticalScrollBar().isVisible())) {
            scrollPane.dispatchEvent(SwingUtilities.convertMouseEvent(this, event, scrollPane));
        } else if (direction != 0 && zooms) {
            zoom(-direction);
        } else if (direction != 0) {
            session.step(direction);
        }
    }

    /** Keeps track of the cell under the mouse. This one method sees the mouse move and also sees it leave. */
    @Override
    protected void processEvent(AWTEvent event) {
        if (event instanceof MouseEvent mouse) {
            pointAt(mouse.getID() == MouseEvent.MOUSE_EXITED ? null : cellAt(mouse.getPoint()));
        }
        super.processEvent(event);
    }

    /** Draws the board as if the mouse were over this cell, or over no cell for null. */
    public void pointAt(@Nullable Cell cell) {
        if (!Objects.equals(cell, hover)) {
            hover = cell;
            repaint();
        }
    }

    private void stepCursor(int right, int down) {
        cursorShown = true;
        int column = Math.max(0, Math.min(board().width() - 1, cursor.x() + right));
        int row = Math.max(0, Math.min(board().height() - 1, flip(cursor.y()) + down));
        moveCursor(new Cell(column, flip(row)));
    }

    /** The first press only shows the cursor, so that nobody plays a cell without seeing it. */
    private void playCursor() {
        if (cursorShown) {
            session.click(cursor);
        }
        stepCursor(0, 0);
    }

    /** The cursor follows the last move and the hint, and the view follows the cursor. */
    private void refresh() {
        Game before = shown;
        shown = session.game();
        if (!shown.equals(before) && !session.editor.isOpen()) {
            History history = shown.history();
            layOutNow();
            moveCursor(history.last().map(Move::cell).orElse(centre()));
            if (shown.ply() == 0 || !history.start().equals(before.history().start())) {
                centreView();
            }
        }
        session.analyst.hint().filter(any -> session.showsDocument()).ifPresent(hint -> moveCursor(hint.cell()));
        describe();
    }

    /** Brings the cursor to the middle of the view, if the board scrolls. */
    public void centreView() {
        Rectangle view = getVisibleRect();
        Rectangle cell = boundsOf(cursor);
        view.setLocation(cell.x - view.width / 2, cell.y - view.height / 2);
        scrollRectToVisible(view);
    }

    private void moveCursor(Cell cell) {
        cursor = cell;
        Rectangle bounds = boundsOf(cell);
        bounds.grow(margin, margin);
        scrollRectToVisible(bounds);
        describe();
    }

    /** Tells a screen reader what is under the cursor, and repaints. */
    private void describe() {
        String content = session.text("mark." + board().at(cursor));
        getAccessibleContext().setAccessibleName(session.text("board.name", cursor, content));
        getAccessibleContext().setAccessibleDescription(session.text("board.help"));
        repaint();
    }

    /** Converts a cell's y to its row on the screen, counted from the top. The same formula converts it back. */
    private int flip(int row) {
        return session.rowsFromBottom() ? board().height() - 1 - row : row;
    }

    private int cellSize() {
        int fitting =
                Math.min((getWidth() - 2 * margin) / board().width(), (getHeight() - 2 * margin) / board().height());
        return zoomedCell > 0 ? zoomedCell : Math.max(leastCellSize(), fitting);
    }

    /** A board of a usual size shrinks with the window. A larger one keeps larger cells, and scrolls instead. */
    private int leastCellSize() {
        return Math.max(board().width(), board().height()) <= 20 ? smallestReadableCell : 3 * smallestReadableCell / 2;
    }

    /** The viewport stretches the component when it has more room than this. */
    @Override
    public Dimension getPreferredSize() {
        int size = zoomedCell > 0 ? zoomedCell : leastCellSize();
        return new Dimension(board().width() * size + 2 * margin, board().height() * size + 2 * margin);
    }

    /** Returns the top left corner of the board, which is centred in the component. */
    private Point origin() {
        return new Point(
                (getWidth() - cellSize() * board().width()) / 2, (getHeight() - cellSize() * board().height()) / 2);
    }

    public Rectangle boundsOf(Cell cell) {
        int size = cellSize();
        return new Rectangle(origin().x + cell.x() * size, origin().y + flip(cell.y()) * size, size, size);
    }

    /** Returns the part of the board that is in view and is not covered by the coordinates. */
    private Rectangle visibleBoard() {
        Rectangle view = getVisibleRect();
        return new Rectangle(origin().x, origin().y, cellSize() * board().width(), cellSize() * board().height())
                .intersection(
                        new Rectangle(view.x + margin, view.y + margin, view.width - margin, view.height - margin));
    }

    private @Nullable Cell cellAt(Point point) {
        Cell cell = new Cell((point.x - origin().x) / cellSize(), flip((point.y - origin().y) / cellSize()));
        return visibleBoard().contains(point) ? cell : null;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Rectangle visible = visibleBoard();
        Cell first = cellAt(visible.getLocation());
        Cell last = cellAt(new Point(visible.x + visible.width - 1, visible.y + visible.height - 1));
        if (first == null || last == null) {
            return;
        }
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setFont(getFont().deriveFont(UIScale.scale(11f)));
        // When the cells are too small for their names, only every second or third one is named.
        int every = 1 + (smallestReadableCell - 1) / cellSize();
        List<Cell> inView = new ArrayList<>();
        for (int x = first.x(); x <= last.x(); x++) {
            for (int y = Math.min(first.y(), last.y()); y <= Math.max(first.y(), last.y()); y++) {
                Cell cell = new Cell(x, y);
                inView.add(cell);
                Rectangle box = boundsOf(cell);
                if (y == first.y() && x % every == 0 && box.getCenterX() > visible.x) {
                    drawCentred(g, cell.toString().replaceAll("\\d", ""), box.getCenterX(), visible.y - margin / 2.0);
                }
                if (x == first.x() && y % every == 0 && box.getCenterY() > visible.y) {
                    drawCentred(g, String.valueOf(y + 1), visible.x - margin / 2.0, box.getCenterY());
                }
            }
        }
        g.clipRect(visible.x, visible.y, visible.width + 1, visible.height + 1);
        g.translate(origin().x, origin().y);
        boolean stones = session.settings.shows(Settings.View.STONES);
        BoardPainter painter = new BoardPainter(g, board(), stones, session.rowsFromBottom());
        painter.grid(cellSize());
        new BoardScene(session, painter, hover).paint(inView);
        if (cursorShown) {
            painter.frame(cursor, BoardPainter.DARK);
        }
        g.dispose();
    }

    private static void drawCentred(Graphics2D g, String text, double x, double y) {
        FontMetrics font = g.getFontMetrics();
        g.drawString(text, (int) x - font.stringWidth(text) / 2, (int) y + (font.getAscent() - font.getDescent()) / 2);
    }
}
