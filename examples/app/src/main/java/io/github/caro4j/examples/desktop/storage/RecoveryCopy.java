package io.github.caro4j.examples.desktop.storage;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The unsaved work of a window at one moment. On disk it is a properties file. Copies that earlier releases wrote must
 * still open, so a key keeps its meaning, and a new key must be optional.
 *
 * @param path the path of the shown node
 * @param mode how the player came to that node, so that moves that were undone stay undone
 * @param file where Save writes without asking
 * @param saved true if only the position in the editor is unsaved
 * @param setUp the position in the editor, if the editor is open
 */
record RecoveryCopy(
        Document document,
        List<Integer> path,
        GameModel.Mode mode,
        Optional<Path> file,
        boolean saved,
        Optional<Board> setUp) {
    private static final String TAG = "tag.";

    /** Returns empty if the session has no unsaved work. */
    static Optional<RecoveryCopy> of(Session session) {
        GameModel model = session.model;
        return Optional.of(new RecoveryCopy(
                        model.document(),
                        model.node().path(),
                        model.mode(),
                        model.file(),
                        !model.isUnsaved(),
                        session.editor.board()))
                .filter(copy -> !copy.saved || copy.setUp.isPresent());
    }

    /** Looking through the tree changes no work, so it causes no writing, which would be slow for a large tree. */
    @SuppressWarnings("ReferenceEquality") // Comparing two trees on every change would be slow too.
    boolean holdsSameWork(@Nullable RecoveryCopy other) {
        return other != null
                && document == other.document
                && List.of(mode, saved, setUp).equals(List.of(other.mode, other.saved, other.setUp))
                && (mode == GameModel.Mode.BROWSING || path.equals(other.path));
    }

    void write(Path target) throws IOException {
        Properties values = new Properties();
        GameRecord record = document.storable();
        try {
            values.setProperty("record", record.format(Format.SGF));
        } catch (IllegalArgumentException tooLargeForSgf) {
            // The text format holds only the main line, so the tree and the tags are stored beside it.
            values.setProperty(
                    "record", document.seated().map(Object::toString).orElseGet(() -> record.format(Format.TEXT)));
            values.setProperty("tree", TreeText.of(record.tree()));
            record.tags().forEach((key, value) -> values.setProperty(TAG + key, value));
        }
        values.setProperty("fromBottom", String.valueOf(record.rowsFromBottom()));
        values.setProperty("rules", document.rules().toString());
        values.setProperty("path", path.stream().map(String::valueOf).collect(Collectors.joining("\n")));
        values.setProperty("mode", mode.name());
        values.setProperty("saved", String.valueOf(saved));
        file.ifPresent(some -> values.setProperty("file", some.toAbsolutePath().toString()));
        setUp.ifPresent(board -> values.setProperty("setUp", Game.from(board).toString()));
        SafeFiles.replacePrivately(target, out -> values.store(out, null));
    }

    static RecoveryCopy read(Path source) throws IOException {
        Properties values = new Properties();
        values.load(new StringReader(Files.readString(source)));
        GameRecord record = GameRecord.parse(values.getProperty("record", "")).get(0);
        for (String key : values.stringPropertyNames()) {
            record =
                    key.startsWith(TAG) ? record.withTag(key.substring(TAG.length()), values.getProperty(key)) : record;
        }
        record = record.withTree(TreeText.parse(record.tree(), values.getProperty("tree", "")))
                .withRowsFromBottom(Boolean.parseBoolean(values.getProperty("fromBottom")));
        return new RecoveryCopy(
                new Document(record, RuleSet.named(values.getProperty("rules", ""))),
                values.getProperty("path", "").lines().map(Integer::valueOf).toList(),
                GameModel.Mode.valueOf(values.getProperty("mode", "BROWSING")),
                Optional.ofNullable(values.getProperty("file")).map(Path::of),
                Boolean.parseBoolean(values.getProperty("saved")),
                Optional.ofNullable(values.getProperty("setUp"))
                        .map(text -> Game.parse(text).board()));
    }

    void openIn(Session session) {
        session.open(document, file.orElse(null), !saved);
        session.editor.show(setUp.orElse(null));
        try {
            session.model.goTo(path, mode);
        } catch (IllegalArgumentException noSuchNode) {
            // The window then stays at the end of the main line.
        }
    }
}
