package io.github.caro4j.examples.desktop;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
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
import java.util.Objects;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The board as one component: it grows with the window, scrolls when it must, and takes mouse and keys. */
@SuppressWarnings("serial") // Components are never serialised here.
final class BoardView extends JPanel implements Scrollable {
    private final int smallestCell = UIScale.scale(24);
    private final int usualCell = UIScale.scale(36);
    private final int margin = UIScale.scale(28);

    private final GameModel model;
    private Messages messages;
    private @Nullable Cell hover;
    private Cell cursor;
    private boolean cursorShown;
    private Game shown;

    BoardView(GameModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
        shown = model.game();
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
        model.onChange(this::follow);
        describe();
    }

    void speak(Messages language) {
        messages = language;
        describe();
    }

    private Board board() {
        return model.game().board();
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
                    model.play(cell);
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
                    Math.max(0, Math.min(board().height() - 1, cursor.y() + dy))));
        });
    }

    /** The first press only shows where the cursor is, so that nobody plays a cell unseen. */
    private void playCursor() {
        if (cursorShown) {
            model.play(cursor);
        }
        cursorShown = true;
        moveCursor(cursor);
    }

    private void follow() {
        Game game = model.game();
        if (!game.equals(shown)) {
            boolean anotherBoard =
                    !game.history().start().equals(shown.history().start());
            shown = game;
            hover = null;
            revalidate();
            if (getParent() != null) {
                getParent().getParent().validate();
            }
            moveCursor(game.history().last().map(Move::cell).orElse(centre()));
            if (anotherBoard || (game.ply() == 0 && !game.canRedo())) {
                centreView();
            }
        }
        model.hint().ifPresent(this::moveCursor);
        repaint();
    }

    /** Brings the cursor into the middle of the window, if the board scrolls. */
    private void centreView() {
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
        String content = messages.get("mark." + board().at(cursor));
        getAccessibleContext().setAccessibleName(messages.get("board.name", cursor, content));
        getAccessibleContext().setAccessibleDescription(messages.get("board.help"));
    }

    private int cellSize() {
        int fitting =
                Math.min((getWidth() - 2 * margin) / board().width(), (getHeight() - 2 * margin) / board().height());
        return Math.max(smallestCell, fitting);
    }

    Rectangle boundsOf(Cell cell) {
        int size = cellSize();
        int left = (getWidth() - size * board().width()) / 2;
        int top = (getHeight() - size * board().height()) / 2;
        return new Rectangle(left + cell.x() * size, top + cell.y() * size, size, size);
    }

    /** Null off the board, and under the coordinates where they cover it. */
    private @Nullable Cell cellAt(Point point) {
        Rectangle first = boundsOf(new Cell(0, 0));
        Point corner = coordinatesCorner();
        Cell cell = new Cell((point.x - first.x) / first.width, (point.y - first.y) / first.width);
        boolean inside =
                point.x >= corner.x && point.y >= corner.y && cell.x() < board().width() && cell.y() < board().height();
        return inside ? cell : null;
    }

    /** The coordinates hug the board, or the window's edge once the board has scrolled past it. */
    private Point coordinatesCorner() {
        Rectangle first = boundsOf(new Cell(0, 0));
        Rectangle view = getVisibleRect();
        return new Point(Math.max(first.x, view.x + margin), Math.max(first.y, view.y + margin));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Rectangle first = boundsOf(new Cell(0, 0));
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
        BoardPainter painter = new BoardPainter(g, size);
        painter.paint(model.game(), cells);
        model.hint().ifPresent(cell -> painter.hint(board().sideToMove(), cell));
        if (hover != null && model.isPersonsTurn() && board().isLegal(hover)) {
            painter.preview(board().sideToMove(), hover);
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
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int middle = (int) boundsOf(new Cell(x, 0)).getCenterX();
            if (middle > corner.x) {
                label(g, new Cell(x, 0).toString().replace("1", ""), middle, corner.y - margin / 2);
            }
        }
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            int middle = (int) boundsOf(new Cell(0, y)).getCenterY();
            if (middle > corner.y) {
                label(g, String.valueOf(y + 1), corner.x - margin / 2, middle);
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
        return sizeWithCellsOf(smallestCell);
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
