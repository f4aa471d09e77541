package io.github.caro4j.examples.desktop.panels;

import com.formdev.flatlaf.util.UIScale;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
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
    private static final int MOST_VARIATIONS_NAMED = 8;

    public final JScrollPane scrollPane = Widgets.scrollPane(this);

    private final Session session;
    private final GameModel model;

    /** This model only counts the rows. Their texts are made when they are drawn. */
    private final DefaultTableModel rows = new DefaultTableModel(0, 3);

    private List<GameNode> line = List.of();
    private List<Integer> path = List.of();
    private int[] moveNumbers = {};

    public MoveTable(Session session) {
        this.session = session;
        model = session.model;
        setModel(rows);
        setTableHeader(null);
        setDefaultEditor(Object.class, null);
        setFillsViewportHeight(true);
        setRowSelectionAllowed(false);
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
            model.goTo((others.isEmpty() ? line.get(row) : others.get(0)).path());
        }
    }

    private List<GameNode> otherVariations(int row) {
        if (row <= 0) {
            return List.of();
        }
        List<GameNode> others = new ArrayList<>(line.get(row - 1).children());
        others.remove((int) path.get(row - 1));
        return others;
    }

    @SuppressWarnings("ReferenceEquality") // The model makes a new list whenever the line changes.
    private void refresh() {
        if (line != model.line()) {
            line = model.line();
            path = line.get(line.size() - 1).path();
            moveNumbers = new int[line.size()];
            for (int row = 1; row < moveNumbers.length; row++) {
                GameNode node = line.get(row);
                moveNumbers[row] =
                        node.isSetUp() ? 0 : moveNumbers[row - 1] + (node.ply().isPresent() ? 1 : 0);
            }
            rows.setRowCount(line.size());
        }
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

    private String describe(GameNode node) {
        String text = node.ply()
                .map(ply -> session.messages().nameOf(ply.side()) + " "
                        + (ply instanceof Move move ? move.cell() : session.text("moves.pass")))
                .orElseGet(() -> session.text(
                        node.path().isEmpty() ? "moves.start" : node.isSetUp() ? "moves.setUp" : "moves.remark"));
        String mark = session.reviewer
                .mistakeAt(node)
                .map(mistake -> MARKS.get(mistake.grade()))
                .orElse("");
        return text + mark + (node.comment().isEmpty() ? "" : " *");
    }

    @Override
    public Object getValueAt(int row, int column) {
        return switch (column) {
            case 0 -> line.get(row).ply().isPresent() ? moveNumbers[row] + "." : "";
            case 1 -> describe(line.get(row));
            default ->
                otherVariations(row).stream()
                        .limit(MOST_VARIATIONS_NAMED)
                        .map(other -> other.ply().orElse(null) instanceof Move move
                                ? move.cell().toString()
                                : describe(other))
                        .collect(Collectors.joining(" "));
        };
    }

    /** The moves that are on the board have their side's colour. Later moves and variations are grey. */
    @Override
    public Component prepareRenderer(TableCellRenderer renderer, int row, int column) {
        boolean shown = column == 1 && row == model.index();
        Component cell =
                renderer.getTableCellRendererComponent(this, getValueAt(row, column), shown, false, row, column);
        if (!shown) {
            Optional<Ply> played = line.get(row).ply().filter(any -> column == 1 && row < model.index());
            cell.setForeground(
                    played.map(ply -> BoardPainter.colourOf(ply.side(), session).darker())
                            .orElse(Color.GRAY));
        }
        return cell;
    }
}
