package io.github.caro4j.examples.desktop.dialogs;

import io.github.caro4j.Cell;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.desktop.model.Setup;
import io.github.caro4j.examples.desktop.widgets.Widgets;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The commands on the open game that ask the player something first. */
public final class GameDialogs {
    private final Dialogs dialogs;
    private final FileDialogs files;
    private final Session session;
    private final GameModel model;

    public GameDialogs(Dialogs dialogs, FileDialogs files) {
        this.dialogs = dialogs;
        this.files = files;
        session = dialogs.session();
        model = session.model;
    }

    public void newGame() {
        new NewGameDialog(dialogs)
                .ask(Setup.in(session.settings))
                .filter(any -> files.mayDiscard())
                .ifPresent(session::newGame);
    }

    /** Against the computer it is the person who resigns, whoever is to move. */
    public void resign() {
        Side winner = model.computerSide().orElse(model.sideToAct().opponent());
        end(Outcome.win(winner, Outcome.Reason.RESIGNATION));
    }

    /** Ending the game deletes any later moves, such as those that were undone, so the player is asked first. */
    public void end(Outcome outcome) {
        if (!model.hasNext() || dialogs.confirm(session.text("end.question"), "end.now")) {
            model.end(outcome);
        }
    }

    /**
     * A last move without notes is deleted without a question, because playing it again is less work than answering.
     */
    public void delete() {
        GameNode node = model.node();
        boolean hasResult =
                model.isOnMainLine() && model.document().declaredResult().isPresent();
        boolean bare =
                !model.hasNext() && node.comment().isEmpty() && node.labels().isEmpty() && !hasResult;
        if (bare || dialogs.confirm(session.text("delete.question"), "delete.now")) {
            model.delete();
        }
    }

    public void editPlayers() {
        List<String> keys = List.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.EVENT, GameRecord.DATE);
        model.tag(editTexts(
                keys,
                key -> session.text("tag." + key),
                key -> model.document().tag(key).orElse("")));
    }

    public void editLabel(Cell cell) {
        if (session.showsDocument()) {
            editTexts(
                            List.of("label"),
                            key -> session.text("label.of", cell),
                            key -> model.node().labels().getOrDefault(cell, ""))
                    .forEach((key, label) -> model.annotate(node -> node.withLabel(cell, label.strip())));
        }
    }

    /** Shows a text field for each key, and returns the texts that the player has changed. */
    private Map<String, String> editTexts(
            List<String> keys, UnaryOperator<String> caption, UnaryOperator<String> value) {
        JPanel form = new JPanel(new MigLayout("insets 0, wrap 2"));
        List<JTextField> fields = keys.stream()
                .map(key -> Widgets.addField(form, key, caption.apply(key), new JTextField(value.apply(key), 24)))
                .toList();
        // An option pane gives the focus to its first button when it opens, so the field must ask after that.
        form.addHierarchyListener(event -> SwingUtilities.invokeLater(fields.get(0)::requestFocusInWindow));
        boolean accepted = dialogs.confirm(form, "ok");
        // A field shows a line break as a space, which does not count as a change.
        return fields.stream()
                .filter(field -> accepted
                        && !field.getText().equals(value.apply(field.getName()).replace('\n', ' ')))
                .collect(Collectors.toMap(JTextField::getName, JTextField::getText));
    }
}
