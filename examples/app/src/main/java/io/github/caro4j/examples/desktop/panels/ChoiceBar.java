package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.dialogs.FileDialogs;
import io.github.caro4j.examples.desktop.model.Editor;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.opening.SeatAction;
import java.awt.FlowLayout;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The buttons above the board that only some moments have: an opening's choices, and the editor's tools. */
@SuppressWarnings("serial") // Components are never serialised here.
public final class ChoiceBar extends JPanel {
    private final Session session;
    private final FileDialogs files;

    /** What the buttons were made for. */
    private List<Object> moment = List.of();

    public ChoiceBar(Session session, FileDialogs files) {
        super(new FlowLayout(FlowLayout.LEADING, 4, 0));
        this.session = session;
        this.files = files;
        setBorder(BorderFactory.createEmptyBorder(6, 24, 0, 0));
    }

    public void refresh() {
        Editor editor = session.editor;
        boolean persons = !session.opponent.isThinking();
        List<Object> now = List.of(
                session.messages(),
                editor.board().map(board -> board.sideToMove()),
                editor.tool(),
                session.model.opening(),
                persons);
        if (now.equals(moment)) {
            return;
        }
        moment = now;
        removeAll();
        if (session.isEditing()) {
            addTools(editor);
        } else {
            session.model.opening().filter(any -> persons).ifPresent(opening -> addChoices(opening.legalActions()));
        }
        setVisible(getComponentCount() > 0);
        revalidate();
        repaint();
    }

    private void addTools(Editor editor) {
        for (Mark tool : List.of(Mark.X, Mark.O, Mark.WALL)) {
            add(new JToggleButton(session.text("edit." + tool), tool == editor.tool()), () -> editor.choose(tool));
        }
        Side side = session.board().sideToMove();
        add(new JButton(session.text("turn", side)), () -> editor.giveTurnTo(side.opponent()));
        add(new JButton(session.text("edit.clear")), editor::clear);
        add(new JButton(session.text("edit.done")), () -> {
            if (files.mayDiscardGame()) {
                editor.take();
            }
        });
        add(new JButton(session.text("cancel")), editor::close);
    }

    private void addChoices(List<SeatAction> actions) {
        JComboBox<Integer> counts = new JComboBox<>();
        for (SeatAction action : actions) {
            if (action instanceof SeatAction.Take take) {
                add(new JButton(session.text("take", take.side())), () -> session.model.act(take));
            } else if (action instanceof SeatAction.Declare declare) {
                counts.addItem(declare.offers());
            }
        }
        if (counts.getItemCount() > 0) {
            counts.getAccessibleContext().setAccessibleName(session.text("declare"));
            add(counts);
            add(
                    new JButton(session.text("declare")),
                    () -> session.model.act(new SeatAction.Declare(counts.getItemAt(counts.getSelectedIndex()))));
        }
    }

    private void add(AbstractButton button, Runnable action) {
        button.addActionListener(event -> {
            moment = List.of();
            action.run();
        });
        button.setRequestFocusEnabled(false);
        add(button);
    }
}
