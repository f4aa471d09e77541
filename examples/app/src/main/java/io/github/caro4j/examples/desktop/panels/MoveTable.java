package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.format.GameNode;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;

/**
 * The tree around the line that is shown: a row for each of its nodes, with the variations of that node side by side. It costs
 * by the line, whatever the size of the tree.
 */
@SuppressWarnings("serial") // Components are never serialised here.
public final class MoveTable extends JTable {
    private final Session session;
    private final GameModel model;
    private final Rows rows = new Rows();
    private List<GameNode> line = List.of();
    private List<Integer> path = List.of();
    private int[] numbers = {};
    private int widest;

    public MoveTable(Session session) {
        this.session = session;
        model = session.model;
        setName("moves");
        setModel(rows);
        setTableHeader(null);
        setDefaultRenderer(Object.class, new Renderer());
        setAutoResizeMode(AUTO_RESIZE_OFF);
        setFillsViewportHeight(true);
        setRowSelectionAllowed(false);
        setPreferredScrollableViewportSize(new Dimension(UIScale.scale(190), UIScale.scale(60)));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                goTo(rowAtPoint(event.getPoint()), columnAtPoint(event.getPoint()) - 1);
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

    private void goTo(int row, int variation) {
        if (row > 0 && variation >= 0 && variation < variations(row).size()) {
            model.goTo(variations(row).get(variation).path());
        } else if (row >= 0) {
            model.goTo(row);
        }
    }

    private List<GameNode> variations(int row) {
        return row == 0 ? line.subList(0, 1) : line.get(row - 1).children();
    }

    private int columnOfLine(int row) {
        return row == 0 ? 1 : 1 + path.get(row - 1);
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
            widest = IntStream.range(0, line.size())
                    .map(row -> variations(row).size())
                    .max()
                    .orElse(1);
            rows.fireTableStructureChanged();
            for (int column = 0; column <= widest; column++) {
                int width = column == 0
                        ? 16 + 9 * String.valueOf(line.size()).length()
                        : widest == 1 ? 130 : column == 1 ? 116 : 64;
                getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(width));
            }
            revalidate();
        }
        if (getSelectedRow() != model.index() || getSelectedColumn() != columnOfLine(model.index())) {
            changeSelection(model.index(), columnOfLine(model.index()), false, false);
        }
        getAccessibleContext().setAccessibleName(session.text("moves"));
        repaint();
    }

    private String describe(GameNode node, int row) {
        Ply ply = node.ply().orElse(null);
        String text = ply == null
                ? session.text(row == 0 ? "moves.start" : node.isSetUp() ? "moves.setUp" : "moves.remark")
                : ply.side() + " " + (ply instanceof Move move ? move.cell() : session.text("moves.pass"));
        return node.comment().isEmpty() ? text : text + " *";
    }

    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return line.size();
        }

        @Override
        public int getColumnCount() {
            return 1 + widest;
        }

        @Override
        public Object getValueAt(int row, int column) {
            if (column == 0) {
                return line.get(row).ply().isPresent() ? numbers[row] + "." : "";
            }
            List<GameNode> variations = variations(row);
            return column <= variations.size() ? describe(variations.get(column - 1), row) : "";
        }
    }

    /** The line stands out from its variations, and what lies ahead is grey. */
    private final class Renderer extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object value, boolean selected, boolean focused, int row, int column) {
            boolean onLine = column == columnOfLine(row);
            boolean current = onLine && row == model.index();
            super.getTableCellRendererComponent(table, value, current, false, row, column);
            setFont(getFont().deriveFont(onLine && widest > 1 && row > 0 ? Font.BOLD : Font.PLAIN));
            if (!current) {
                setForeground(line.get(row)
                        .ply()
                        .filter(ply -> onLine && row < model.index())
                        .map(ply -> BoardPainter.colourOf(ply.side()).darker())
                        .orElse(Color.GRAY));
            }
            return this;
        }
    }
}
