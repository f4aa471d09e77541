package io.github.caro4j.examples.desktop;

import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import java.awt.Color;
import java.awt.Component;
import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JList;
import javax.swing.ListSelectionModel;

/** The moves of the game. Choosing one goes to it; those that are undone are greyed. */
@SuppressWarnings("serial") // Components are never serialised here.
final class MoveList extends JList<String> {
    private final GameModel model;
    private List<Ply> line = List.of();
    private boolean refreshing;

    MoveList(GameModel model) {
        this.model = model;
        setName("moves");
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new Renderer());
        setPrototypeCellValue("16384.   O   dx128");
        addListSelectionListener(event -> {
            if (!refreshing && getSelectedIndex() >= 0) {
                model.goTo(getSelectedIndex());
            }
        });
    }

    void refresh(Messages messages) {
        refreshing = true;
        line = model.line();
        String[] rows = new String[line.size() + 1];
        rows[0] = messages.get("moves.start");
        for (int i = 0; i < line.size(); i++) {
            rows[i + 1] = (i + 1) + ".   " + line.get(i).side() + "   "
                    + (line.get(i) instanceof Move move ? move.cell() : messages.get("moves.pass"));
        }
        setListData(rows);
        setSelectedIndex(model.game().ply());
        ensureIndexIsVisible(model.game().ply());
        getAccessibleContext().setAccessibleName(messages.get("moves"));
        refreshing = false;
    }

    private final class Renderer extends DefaultListCellRenderer {
        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int ply, boolean selected, boolean focused) {
            super.getListCellRendererComponent(list, value, ply, selected, focused);
            if (!selected && ply > 0 && ply <= line.size()) {
                setForeground(
                        ply > model.game().ply()
                                ? Color.GRAY
                                : BoardPainter.colourOf(line.get(ply - 1).side())
                                        .darker());
            }
            return this;
        }
    }
}
