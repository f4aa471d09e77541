package io.github.caro4j.examples.desktop.panels;

import io.github.caro4j.examples.desktop.dialogs.Dialogs;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Settings;
import io.github.caro4j.examples.desktop.text.Commentary;
import java.awt.event.KeyEvent;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.undo.UndoManager;

/** The comment and the engine's lines. Each takes room only when it is asked for, or has something to say. */
@SuppressWarnings("serial") // Components are never serialised here.
public final class StudyPanel extends JPanel {
    private final Session session;
    private final JTextArea comment = new JTextArea(9, 0);
    private final JTextArea lines = Dialogs.textArea("", 4, 0);
    private final JComponent commentBox = new JScrollPane(comment);
    private final JComponent linesBox =
            new JScrollPane(lines, JScrollPane.VERTICAL_SCROLLBAR_NEVER, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    private final UndoManager typing = new UndoManager();
    private boolean refreshing;

    /** Escape in the comment box gives the keys back to the board. */
    public StudyPanel(Session session, JComponent board) {
        comment.registerKeyboardAction(
                event -> board.requestFocusInWindow(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), WHEN_FOCUSED);
        this.session = session;
        setLayout(new BoxLayout(this, BoxLayout.Y_AXIS));
        comment.setName("comment");
        comment.setLineWrap(true);
        comment.setWrapStyleWord(true);
        lines.setName("lines");
        lines.setLineWrap(false);
        comment.getDocument().addUndoableEditListener(typing);
        bind(KeyEvent.VK_Z, typing::canUndo, typing::undo);
        bind(KeyEvent.VK_Y, typing::canRedo, typing::redo);
        add(commentBox);
        add(linesBox);
        comment.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                changedUpdate(event);
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                changedUpdate(event);
            }

            @Override
            public void changedUpdate(DocumentEvent event) {
                if (!refreshing) {
                    refreshing = true;
                    session.model.annotate(node -> node.withComment(comment.getText()));
                    refreshing = false;
                }
            }
        });
    }

    /** While a comment is typed, undo and redo are about its text and not the game. */
    private void bind(int key, BooleanSupplier possible, Runnable action) {
        comment.registerKeyboardAction(
                event -> {
                    if (possible.getAsBoolean()) {
                        action.run();
                    }
                },
                KeyStroke.getKeyStroke(key, getToolkit().getMenuShortcutKeyMaskEx()),
                WHEN_FOCUSED);
    }

    public void editComment() {
        commentBox.setVisible(true);
        revalidate();
        comment.requestFocusInWindow();
    }

    public void refresh() {
        // Files that were saved from RenLib's may hold its separator between a title and a body.
        String text = session.model.node().comment().replace('\b', '\n');
        setVisible(session.showsDocument());
        if (!refreshing && !text.equals(comment.getText())) {
            refreshing = true;
            comment.setText(text);
            comment.setCaretPosition(0);
            typing.discardAllEdits();
            refreshing = false;
        }
        commentBox.setVisible(
                session.settings.shows(Settings.View.COMMENTS) || !text.isEmpty() || comment.isFocusOwner());
        commentBox.setBorder(BorderFactory.createTitledBorder(session.text("comment")));
        comment.getAccessibleContext().setAccessibleName(session.text("comment"));
        linesBox.setVisible(session.analyst.isLive());
        linesBox.setBorder(BorderFactory.createTitledBorder(
                session.text("analysis.title", session.board().sideToMove())));
        lines.setText(session.analyst.ranking().stream()
                .map(new Commentary(session)::line)
                .collect(Collectors.joining("\n")));
        lines.setCaretPosition(0);
        revalidate();
    }
}
