package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Move;
import io.github.caro4j.examples.desktop.board.BoardPainter;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.study.Grade;
import java.awt.Color;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableCellRenderer;

/**
 * The move list. It has a row for each node of the shown line, with the move's number, the move, and the other
 * variations at that point. Its cost depends on the length of the line, and not on the size of the tree.
 */
@SuppressWarnings("serial") // The game never serializes a component.
public final class MoveTable extends JTable {
    private static final Map<Grade, String> MARKS =
            Map.of(Grade.INACCURACY, "?!", Grade.MISTAKE, "?", Grade.BLUNDER, "??");

    public final JScrollPane scrollPane = Widgets.scrollPane(this);

    private final Session session;
    private final GameModel model;

    /** This model only counts the rows. Their texts are made when they are drawn. */
    private final DefaultTableModel rows = new DefaultTableModel(0, 3);

    public MoveTable(Session session) {
        this.session = session;
        model = session.model;
        setModel(rows);
        setTableHeader(null);
        setDefaultEditor(Object.class, null);
        setFillsViewportHeight(true);
        setRowSelectionAllowed(false);
        setSelectionBackground(BoardPainter.LAST_MOVE);
        getColumnModel().getColumn(0).setMaxWidth(UIScale.scale(44));
        getColumnModel().getColumn(1).setMinWidth(UIScale.scale(130));
        getColumnModel().getColumn(1).setMaxWidth(UIScale.scale(130));
        // The table's own keys would hide the window's shortcuts.
        SwingUtilities.replaceUIInputMap(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        Widgets.onKeys(this, "UP", () -> session.step(-1));
        Widgets.onKeys(this, "DOWN", () -> session.step(1));
        Widgets.onKeys(this, "LEFT", () -> model.goToVariation(-1));
        Widgets.onKeys(this, "RIGHT", () -> model.goToVariation(1));
        Widgets.onPress(this, event -> click(event.getPoint()));
        scrollPane.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                scrollToShownMove();
            }
        });
        session.watch(this::refresh);
    }

    /** A row may be too narrow for all its variations, so a click on several of them opens a menu. */
    private void click(Point point) {
        int row = rowAtPoint(point);
        List<GameNode> others = columnAtPoint(point) == 2 ? otherVariations(row) : List.of();
        if (others.size() > 1) {
            JPopupMenu menu = new JPopupMenu();
            others.forEach(other -> menu.add(describe(other)).addActionListener(event -> model.goTo(other.path())));
            menu.show(this, point.x, point.y);
        } else if (row >= 0) {
            model.goTo((others.isEmpty() ? nodeAt(row) : others.get(0)).path());
        }
    }

    private List<GameNode> otherVariations(int row) {
        if (row <= 0) {
            return List.of();
        }
        List<GameNode> others = new ArrayList<>(nodeAt(row - 1).children());
        others.remove((int) nodeAt(row).path().get(row - 1));
        return others;
    }

    private GameNode nodeAt(int row) {
        return model.line().get(row);
    }

    /** The moves are counted from the last node that sets up stones, because such a node starts the game anew. */
    private long moveNumber(int row) {
        return IntStream.iterate(row, above -> above >= 0 && !nodeAt(above).isSetUp(), above -> above - 1)
                .filter(above -> nodeAt(above).ply().isPresent())
                .count();
    }

    private void refresh() {
        rows.setRowCount(model.line().size());
        if (getSelectedRow() != model.index()) {
            changeSelection(model.index(), 1, false, false);
            scrollToShownMove();
        }
        setEnabled(session.showsDocument());
        getAccessibleContext().setAccessibleName(session.text("moves"));
        repaint();
    }

    private void scrollToShownMove() {
        Rectangle around = getCellRect(model.index(), 0, true);
        around.grow(0, Math.min(2 * getRowHeight(), getVisibleRect().height / 4));
        scrollRectToVisible(around);
    }

    /** Returns the cell of a move, or a word for any other kind of node. */
    private String nameOf(GameNode node) {
        if (node.ply().orElse(null) instanceof Move move) {
            return move.cell().toString();
        }
        String kind = node.parent().isEmpty() ? "start" : node.isSetUp() ? "setUp" : "remark";
        return session.text("moves." + (node.ply().isPresent() ? "pass" : kind));
    }

    private String describe(GameNode node) {
        Optional<String> side = node.ply().map(ply -> session.messages().nameOf(ply.side()) + " ");
        Optional<String> mark = session.reviewer.mistakeAt(node).map(mistake -> MARKS.get(mistake.grade()));
        return side.orElse("")
                + nameOf(node)
                + mark.orElse("")
                + (node.comment().isEmpty() ? "" : " *");
    }

    @Override
    public Object getValueAt(int row, int column) {
        return switch (column) {
            case 0 -> nodeAt(row).ply().isPresent() ? moveNumber(row) + "." : "";
            case 1 -> describe(nodeAt(row));
            default -> otherVariations(row).stream().map(this::nameOf).collect(Collectors.joining(" "));
        };
    }

    /** The moves that are on the board have their side's colour. Later moves and variations are grey. */
    @Override
    public Component prepareRenderer(TableCellRenderer renderer, int row, int column) {
        boolean shown = column == 1 && row == model.index();
        Component cell =
                renderer.getTableCellRendererComponent(this, getValueAt(row, column), shown, false, row, column);
        Optional<Color> colour = nodeAt(row).ply().map(ply -> BoardPainter.colourOf(ply.side(), session));
        cell.setForeground(
                column == 1 && row <= model.index() ? colour.orElse(Color.GRAY).darker() : Color.GRAY);
        return cell;
    }
}
