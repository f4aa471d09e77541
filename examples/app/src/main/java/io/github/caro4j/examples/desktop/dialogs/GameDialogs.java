package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.Cell;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.format.GameRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The commands on the open game that ask the player something first. */
public record GameDialogs(Session session, Dialogs dialogs, FileDialogs files) {
    public void newGame() {
        Optional<Setup> chosen = new NewGameDialog(dialogs).ask(Setup.in(session.settings));
        if (chosen.isPresent() && files.mayDiscard()) {
            session.newGame(chosen.get());
        }
    }

    /** Against the computer it is the person who resigns, whoever is to move. */
    public void resign() {
        Side waiting = session.model.sideToAct().opponent();
        end(Outcome.win(session.model.computerSide().orElse(waiting), Outcome.Reason.RESIGNATION));
    }

    /** Ending the game deletes any later moves, such as those that were undone, so the player is asked first. */
    public void end(Outcome outcome) {
        if (!session.model.hasNext() || dialogs.confirm(session.text("end.question"), "end.now")) {
            session.end(outcome);
        }
    }

    /**
     * A last move without notes is deleted without a question, because playing it again is less work than answering.
     */
    public void delete() {
        GameModel model = session.model;
        boolean hasNotes =
                !model.node().comment().isEmpty() || !model.node().labels().isEmpty();
        boolean hasResult = model.document().declaredResult().isPresent() && model.isOnMainLine();
        if (!(model.hasNext() || hasNotes || hasResult)
                || dialogs.confirm(session.text("delete.question"), "delete.now")) {
            model.delete();
        }
    }

    public void editPlayers() {
        JPanel form = new JPanel(new MigLayout("insets 0, wrap 2"));
        Map<String, String> changes = new HashMap<>();
        for (String key : List.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.EVENT, GameRecord.DATE)) {
            JTextField field = new JTextField(session.model.document().tag(key).orElse(""), 24);
            // Only a field that was edited is stored, because a field turns the line breaks of a tag into spaces.
            field.getDocument().addUndoableEditListener(event -> changes.put(key, field.getText()));
            Widgets.addField(form, key, session.text("tag." + key), field);
        }
        // An option pane gives the focus to its first button when it opens, so the first field must ask after that.
        form.addHierarchyListener(event -> SwingUtilities.invokeLater(form.getComponent(1)::requestFocusInWindow));
        if (dialogs.confirm(form, "ok")) {
            session.model.tag(changes);
        }
    }

    public void editLabel(Cell cell) {
        String old = session.model.node().labels().getOrDefault(cell, "");
        String label = session.showsDocument()
                ? JOptionPane.showInputDialog(dialogs.parent(), session.text("label.of", cell), old)
                : null;
        if (label != null && !label.equals(old)) {
            session.model.annotate(node -> node.withLabel(cell, label.strip()));
        }
    }
}
