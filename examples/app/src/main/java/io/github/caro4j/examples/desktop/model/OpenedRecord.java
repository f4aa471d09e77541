package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record from a file or from the clipboard, prepared for editing. Moves that the record holds as undone are back in
 * the main line of the document, so that Forward reaches them.
 *
 * @param lastPlayed the path of the last node that was not undone
 */
public record OpenedRecord(Document document, List<Integer> lastPlayed) {
    /** The record gets the rules if it names none, and its cells get the names that its own program gives them. */
    public static OpenedRecord of(GameRecord source, RuleSet rules) {
        GameRecord record = source.asInSource();
        Document document = new Document(record.rules().isPresent() ? record : record.withRules(rules), rules);
        GameNode last = document.end();
        // Document.endingAt saves undone moves as a variation beside an empty node.
        boolean empty = last.ply().isEmpty()
                && !last.isSetUp()
                && last.comment().isEmpty()
                && last.labels().isEmpty();
        if (empty
                && record.result().isEmpty()
                && last.parent().filter(up -> up.children().size() > 1).isPresent()) {
            GameNode parent = last.remove();
            return new OpenedRecord(document.withTree(parent), parent.path());
        }
        return new OpenedRecord(withUndonePlies(document), last.path());
    }

    /** Adds the plies that the record lists as undone to the end of the main line. */
    private static Document withUndonePlies(Document document) {
        Game game;
        try {
            game = document.record().replay(document.rules());
        } catch (IllegalArgumentException illegal) {
            // The window shows such a game as far as it is legal, and tells the player why it stops there.
            return document;
        }
        if (!game.canRedo()) {
            return document;
        }
        GameNode end = Document.withPlies(document.end(), game.history().undonePlies());
        while (game.canRedo()) {
            game = game.redo();
        }
        return document.withResult(game.outcome().filter(Document::isDeclared), end);
    }

    /** Opens the document as {@link Session#open} does, and takes the undone moves back again. */
    public void openIn(Session session, @Nullable Path file, boolean unsaved) {
        session.open(document, file, unsaved);
        if (lastPlayed.size() < session.model.index()) {
            session.model.goTo(lastPlayed, GameModel.Mode.TAKEN_BACK);
        }
    }
}
