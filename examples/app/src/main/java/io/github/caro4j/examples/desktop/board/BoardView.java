package io.github.caro4j.examples.desktop.board;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The board as one component: it grows with the window, scrolls when it must, and takes mouse and keys. */
@SuppressWarnings("serial") // Components are never serialised here.
public final class BoardView extends JPanel implements Scrollable {
    private static final double ZOOM_STEP = 1.25;

    private final int tiniestCell = UIScale.scale(5);
    private final int smallestCell = UIScale.scale(16);
    private final int usualCell = UIScale.scale(36);
    private final int margin = UIScale.scale(28);

    private final Session session;
    private final Consumer<Cell> onLabel;
    private @Nullable Cell hover;
    private Cell cursor;
    private boolean cursorShown;
    private Game shown;

    /** The size of a cell that was zoomed to, or 0 to fit the window. */
    private int zoomedCell;

    /** @param onLabel is told of a right click */
    public BoardView(Session session, Consumer<Cell> onLabel) {
        this.session = session;
        this.onLabel = onLabel;
        shown = session.model.game();
        cursor = centre();
        setName("board");
        setFocusable(true);
        listenToMouse();
        bindStep(KeyEvent.VK_LEFT, -1, 0);
        bindStep(KeyEvent.VK_RIGHT, 1, 0);
        bindStep(KeyEvent.VK_UP, 0, -1);
        bindStep(KeyEvent.VK_DOWN, 0, 1);
        bind(KeyEvent.VK_SPACE, this::playCursor);
        bind(KeyEvent.VK_ENTER, this::playCursor);
        session.model.onChange(change -> follow());
        describe();
    }

    private Board board() {
        return session.board();
    }

    public Cell cursorCell() {
        return cursor;
    }

    /** In by 1, out by -1, and with 0 back to what fits. */
    public void zoom(int way) {
        int size = (int) Math.round(cellSize() * Math.pow(ZOOM_STEP, way));
        zoomedCell = way == 0 ? 0 : Math.max(tiniestCell, Math.min(3 * usualCell, size));
        resize();
        centreView();
        repaint();
    }

    private void resize() {
        revalidate();
        if (getParent() != null) {
            getParent().getParent().validate();
        }
    }

    /** From the cell's row to the row on the screen, and back. */
    private int flipped(int row) {
        return session.rowsFromBottom() ? board().height() - 1 - row : row;
    }

    private Cell centre() {
        return new Cell(board().width() / 2, board().height() / 2);
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                Cell cell = cellAt(event.getPoint());
                if (cell != null && SwingUtilities.isLeftMouseButton(event)) {
                    cursorShown = false;
                    session.click(cell);
                } else if (cell != null && SwingUtilities.isRightMouseButton(event)) {
                    onLabel.accept(cell);
                }
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                boolean zooms = event.isControlDown() || event.isMetaDown();
                if (!zooms && getScrollableTracksViewportHeight() && !event.isShiftDown()) {
                    if (event.getWheelRotation() != 0) {
                        session.step(Integer.signum(event.getWheelRotation()));
                    }
                } else if (!zooms) {
                    getParent().dispatchEvent(SwingUtilities.convertMouseEvent(BoardView.this, event, getParent()));
                } else if (event.getWheelRotation() != 0) {
                    zoom(-Integer.signum(event.getWheelRotation()));
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                hoverOver(cellAt(event.getPoint()));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hoverOver(null);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    private void hoverOver(@Nullable Cell cell) {
        if (!Objects.equals(cell, hover)) {
            hover = cell;
            repaint();
        }
    }

    private void bind(int key, Runnable action) {
        registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key, 0), WHEN_FOCUSED);
    }

    private void bindStep(int key, int dx, int dy) {
        bind(key, () -> {
            cursorShown = true;
            moveCursor(new Cell(
                    Math.max(0, Math.min(board().width() - 1, cursor.x() + dx)),
                    flipped(Math.max(0, Math.min(board().height() - 1, flipped(cursor.y()) + dy)))));
        });
    }

    /** The first press only shows where the cursor is, so that nobody plays a cell unseen. */
    private void playCursor() {
        if (cursorShown) {
            session.click(cursor);
        }
        cursorShown = true;
        moveCursor(cursor);
    }

    private void follow() {
        Game game = session.game();
        if (!game.equals(shown)) {
            boolean anotherBoard =
                    !game.history().start().equals(shown.history().start());
            shown = game;
            hover = null;
            resize();
            moveCursor(game.history().last().map(Move::cell).orElse(centre()));
            if (anotherBoard || game.ply() == 0) {
                centreView();
            }
        }
        session.analyst.hint().ifPresent(this::moveCursor);
        describe();
        repaint();
    }

    /** Brings the cursor into the middle of the window, if the board scrolls. */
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
        repaint();
    }

    private void describe() {
        String content = session.text("mark." + board().at(cursor));
        getAccessibleContext().setAccessibleName(session.text("board.name", cursor, content));
        getAccessibleContext().setAccessibleDescription(session.text("board.help"));
    }

    private int cellSize() {
        int fitting =
                Math.min((getWidth() - 2 * margin) / board().width(), (getHeight() - 2 * margin) / board().height());
        return zoomedCell > 0 ? zoomedCell : Math.max(leastFittingCell(), fitting);
    }

    /** A board of the usual size shrinks with the window, and a big one scrolls. */
    private int leastFittingCell() {
        return Math.max(board().width(), board().height()) <= 20 ? smallestCell : 3 * smallestCell / 2;
    }

    public Rectangle boundsOf(Cell cell) {
        return boundsAt(cell.x(), flipped(cell.y()));
    }

    private Rectangle boundsAt(int column, int row) {
        int size = cellSize();
        int left = (getWidth() - size * board().width()) / 2;
        int top = (getHeight() - size * board().height()) / 2;
        return new Rectangle(left + column * size, top + row * size, size, size);
    }

    /** Null off the board, and under the coordinates where they cover it. */
    private @Nullable Cell cellAt(Point point) {
        Rectangle first = boundsAt(0, 0);
        Point corner = coordinatesCorner();
        Cell cell = new Cell((point.x - first.x) / first.width, (point.y - first.y) / first.width);
        boolean inside =
                point.x >= corner.x && point.y >= corner.y && cell.x() < board().width() && cell.y() < board().height();
        return inside ? new Cell(cell.x(), flipped(cell.y())) : null;
    }

    /** The coordinates hug the board, or the window's edge once the board has scrolled past it. */
    private Point coordinatesCorner() {
        Rectangle first = boundsAt(0, 0);
        Rectangle view = getVisibleRect();
        return new Point(Math.max(first.x, view.x + margin), Math.max(first.y, view.y + margin));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Rectangle first = boundsAt(0, 0);
        Rectangle view = getVisibleRect();
        int size = first.width;
        Rectangle cells = new Rectangle(
                        Math.floorDiv(view.x - first.x, size),
                        Math.floorDiv(view.y - first.y, size),
                        view.width / size + 2,
                        view.height / size + 2)
                .intersection(new Rectangle(board().width(), board().height()));
        Graphics2D g = (Graphics2D) graphics.create();
        g.translate(first.x, first.y);
        Settings settings = session.settings;
        BoardPainter painter =
                new BoardPainter(g, size, board(), settings.shows(Settings.View.STONES), session.rowsFromBottom());
        List<Cell> inSight = new ArrayList<>();
        for (int i = 0; i < cells.width * cells.height && !cells.isEmpty(); i++) {
            inSight.add(new Cell(cells.x + i % cells.width, flipped(cells.y + i / cells.width)));
        }
        new BoardScene(session, painter).paint(inSight);
        if (hover != null
                && !session.isEditing()
                && (session.showsDocument() ? !session.opponent.isThinking() : session.quiz.awaitsAMove())
                && shown.refusal(hover).isEmpty()) {
            painter.ghost(board().sideToMove(), hover, "");
        }
        if (cursorShown) {
            painter.cursor(cursor);
        }
        g.dispose();
        paintCoordinates((Graphics2D) graphics, cells);
    }

    private void paintCoordinates(Graphics2D g, Rectangle cells) {
        Point corner = coordinatesCorner();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setFont(getFont().deriveFont(UIScale.scale(11f)));
        g.setColor(getBackground());
        g.fillRect(0, corner.y - margin, getWidth(), margin);
        g.fillRect(corner.x - margin, 0, margin, getHeight());
        g.setColor(getForeground());
        int every = 1 + (smallestCell - 1) / cellSize();
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int middle = (int) boundsAt(x, 0).getCenterX();
            if (middle > corner.x && x % every == 0) {
                label(g, new Cell(x, 0).toString().replace("1", ""), middle, corner.y - margin / 2);
            }
        }
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            int middle = (int) boundsAt(0, y).getCenterY();
            if (middle > corner.y && flipped(y) % every == 0) {
                label(g, String.valueOf(flipped(y) + 1), corner.x - margin / 2, middle);
            }
        }
    }

    private static void label(Graphics2D g, String text, int x, int y) {
        FontMetrics metrics = g.getFontMetrics();
        g.drawString(text, x - metrics.stringWidth(text) / 2, y + (metrics.getAscent() - metrics.getDescent()) / 2);
    }

    private Dimension sizeWithCellsOf(int cell) {
        return new Dimension(board().width() * cell + 2 * margin, board().height() * cell + 2 * margin);
    }

    @Override
    public Dimension getPreferredSize() {
        return sizeWithCellsOf(zoomedCell > 0 ? zoomedCell : leastFittingCell());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension(15 * usualCell + 2 * margin, 15 * usualCell + 2 * margin);
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle view, int orientation, int direction) {
        return cellSize();
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle view, int orientation, int direction) {
        return 10 * cellSize();
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
