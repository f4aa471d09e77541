package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.undo.UndoManager;

/** The comment of the shown node. The box is hidden while it is empty, unless the player has asked to see it. */
@SuppressWarnings("serial") // The game never serializes a component.
public final class CommentBox extends JScrollPane {
    private final Session session;
    private final JTextArea text = new JTextArea();
    private final UndoManager typing = new UndoManager();

    /**
     * This is true while the text is copied to or from the model. It keeps the listeners on both sides from calling
     * each other without end.
     */
    private boolean copying;

    /** @param board gets the keyboard focus back when the player presses Escape */
    public CommentBox(Session session, JComponent board) {
        this.session = session;
        setViewportView(text);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.getDocument().addUndoableEditListener(event -> change(true, () -> typing.addEdit(event.getEdit())));
        // While a comment is being typed, undo and redo apply to its text and not to the game.
        Widgets.onKeys(text, "ctrl Z", () -> change(typing.canUndo(), typing::undo));
        Widgets.onKeys(text, "ctrl Y", () -> change(typing.canRedo(), typing::redo));
        Widgets.onKeys(text, "ESCAPE", board::requestFocusInWindow);
        session.watch(this::refresh);
    }

    /** Makes a change to the text if it is possible, and stores the new text in the model. */
    private void change(boolean possible, Runnable edit) {
        if (possible && !copying) {
            copying = true;
            edit.run();
            session.model.annotate(node -> node.withComment(text.getText()));
            copying = false;
        }
    }

    /** Shows the box and gives it the keyboard focus. */
    public void edit() {
        setVisible(true);
        text.requestFocusInWindow();
    }

    private void refresh() {
        // A comment that came from RenLib may have a backspace character between its title and its body.
        String comment = session.model.node().comment().replace('\b', '\n');
        if (!copying && !comment.equals(text.getText())) {
            copying = true;
            text.setText(comment);
            text.setCaretPosition(0);
            typing.discardAllEdits();
            copying = false;
        }
        boolean wanted = session.settings.shows(Settings.View.COMMENTS) || !comment.isEmpty() || text.isFocusOwner();
        setVisible(wanted && session.showsDocument());
        text.getAccessibleContext().setAccessibleName(session.text("comment"));
    }
}
