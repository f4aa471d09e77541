package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.study.Grade;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;

/**
 * The tree around the line that is shown: a row for each of its nodes, with the other variations of that node beside
 * it. It costs by the line, whatever the size of the tree.
 */
@SuppressWarnings("serial") // Components are never serialised here.
public final class MoveTable extends JTable {
    private static final Map<Grade, String> MARKS =
            Map.of(Grade.INACCURACY, "?!", Grade.MISTAKE, "?", Grade.BLUNDER, "??");
    private static final int MOST_NAMED = 8;

    private final Session session;
    private final GameModel model;
    private final Rows rows = new Rows();
    private List<GameNode> line = List.of();
    private List<Integer> path = List.of();
    private int[] numbers = {};

    public MoveTable(Session session) {
        this.session = session;
        model = session.model;
        setName("moves");
        setModel(rows);
        setTableHeader(null);
        setDefaultRenderer(Object.class, new Renderer());
        getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(44));
        getColumnModel().getColumn(1).setMinWidth(UIScale.scale(116));
        getColumnModel().getColumn(1).setMaxWidth(UIScale.scale(116));
        setFillsViewportHeight(true);
        setRowSelectionAllowed(false);
        setPreferredScrollableViewportSize(new Dimension(UIScale.scale(190), UIScale.scale(60)));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (session.showsDocument()) {
                    click(event.getPoint());
                }
            }
        });
        bind(KeyEvent.VK_UP, () -> model.goTo(model.index() - 1));
        bind(KeyEvent.VK_DOWN, () -> model.goTo(model.index() + 1));
        bind(KeyEvent.VK_LEFT, () -> model.goAside(-1));
        bind(KeyEvent.VK_RIGHT, () -> model.goAside(1));
    }

    private void bind(int key, Runnable action) {
        registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key, 0), WHEN_FOCUSED);
    }

    @Override
    protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
        // The table's own keys would hide the window's.
        return condition != WHEN_ANCESTOR_OF_FOCUSED_COMPONENT
                && super.processKeyBinding(key, event, condition, pressed);
    }

    /** Among several other variations a menu lets the player choose, since the row may be too narrow for all. */
    private void click(Point point) {
        int row = rowAtPoint(point);
        List<GameNode> others = row > 0 && columnAtPoint(point) == 2 ? others(row) : List.of();
        if (others.size() > 1) {
            JPopupMenu menu = new JPopupMenu();
            others.forEach(
                    other -> menu.add(describe(other, row)).addActionListener(event -> model.goTo(other.path())));
            menu.show(this, point.x, point.y);
        } else if (others.size() == 1) {
            model.goTo(others.get(0).path());
        } else if (row >= 0) {
            model.goTo(row);
        }
    }

    private List<GameNode> others(int row) {
        List<GameNode> others = new ArrayList<>(line.get(row - 1).children());
        others.remove((int) path.get(row - 1));
        return others;
    }

    @SuppressWarnings("ReferenceEquality") // The model makes a new list for every change of the line.
    public void refresh() {
        if (line != model.line()) {
            line = model.line();
            path = line.get(line.size() - 1).path();
            numbers = new int[line.size()];
            for (int row = 1; row < numbers.length; row++) {
                numbers[row] = line.get(row).isSetUp()
                        ? 0
                        : numbers[row - 1] + (line.get(row).ply().isPresent() ? 1 : 0);
            }
            rows.fireTableDataChanged();
            revalidate();
        }
        if (getSelectedRow() != model.index()) {
            changeSelection(model.index(), 1, false, false);
            scrollToCurrent();
        }
        getAccessibleContext().setAccessibleName(session.text("moves"));
        repaint();
    }

    /** Also for when another panel has taken some of the list's room. */
    public void scrollToCurrent() {
        Rectangle around = getCellRect(model.index(), 0, true);
        around.grow(0, Math.min(2 * getRowHeight(), getVisibleRect().height / 4));
        scrollRectToVisible(around);
    }

    private String describe(GameNode node, int row) {
        Ply ply = node.ply().orElse(null);
        String text = ply == null
                ? session.text(row == 0 ? "moves.start" : node.isSetUp() ? "moves.setUp" : "moves.remark")
                : session.messages().nameOf(ply.side()) + " "
                        + (ply instanceof Move move ? move.cell() : session.text("moves.pass"));
        String mark = session.reviewer.isShown()
                ? session.reviewer
                        .mistakeAt(node)
                        .map(mistake -> MARKS.get(mistake.grade()))
                        .orElse("")
                : "";
        return text + mark + (node.comment().isEmpty() ? "" : " *");
    }

    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return line.size();
        }

        @Override
        public int getColumnCount() {
            return 3;
        }

        @Override
        public Object getValueAt(int row, int column) {
            if (column == 0) {
                return line.get(row).ply().isPresent() ? numbers[row] + "." : "";
            }
            return column == 1
                    ? describe(line.get(row), row)
                    : row == 0
                            ? ""
                            : others(row).stream()
                                    .limit(MOST_NAMED)
                                    .map(other -> other.ply().orElse(null) instanceof Move move
                                            ? move.cell().toString()
                                            : describe(other, row))
                                    .collect(Collectors.joining(" "));
        }
    }

    /** The line stands out from its variations, and what lies ahead is grey. */
    private final class Renderer extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object value, boolean selected, boolean focused, int row, int column) {
            boolean onLine = column == 1;
            boolean current = onLine && row == model.index();
            super.getTableCellRendererComponent(table, value, current, false, row, column);

            if (!current) {
                setForeground(line.get(row)
                        .ply()
                        .filter(ply -> onLine && row < model.index())
                        .map(ply -> BoardPainter.colourOf(ply.side(), session.settings.shows(Settings.View.STONES))
                                .darker())
                        .orElse(Color.GRAY));
            }
            return this;
        }
    }
}
