package io.github.caro4j.examples.desktop.storage;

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
import java.util.Objects;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The unsaved work of a window at one moment. On disk it is a properties file. Copies that earlier releases wrote must
 * still open, so a key keeps its meaning, and a new key must be optional.
 *
 * @param state everything except the document: the shown node, the file's name and the position in the editor
 */
record RecoveryCopy(Document document, Properties state) {
    private static final String TAG = "tag.";

    /** Returns null if the session has no unsaved work. */
    static @Nullable RecoveryCopy of(Session session) {
        GameModel model = session.model;
        Properties state = new Properties();
        state.put("path", model.node().path().stream().map(String::valueOf).collect(Collectors.joining("\n")));
        // The mode keeps moves that were undone from coming back as played.
        state.put("mode", model.mode().name());
        // This is true if only the position in the editor is unsaved.
        state.put("saved", String.valueOf(!model.isUnsaved()));
        model.file().ifPresent(file -> state.put("file", file.toAbsolutePath().toString()));
        session.editor
                .board()
                .ifPresent(board -> state.put("setUp", Game.from(board).toString()));
        return model.isUnsaved() || session.editor.isOpen() ? new RecoveryCopy(model.document(), state) : null;
    }

    /**
     * Tells whether writing this copy can be skipped. While the player only looks through the tree, the path is not
     * compared, because writing a large tree after every step would be slow.
     */
    @SuppressWarnings("ReferenceEquality") // Comparing two trees on every change would be slow too.
    boolean holdsSameWork(RecoveryCopy other) {
        boolean browsing = GameModel.Mode.BROWSING.name().equals(state.get("mode"));
        Predicate<String> isSame = key -> Objects.equals(state.get(key), other.state.get(key));
        return document == other.document
                && Stream.of("mode", "saved", "setUp").allMatch(isSame)
                && (browsing || isSame.test("path"));
    }

    void write(Path target) throws IOException {
        Properties values = (Properties) state.clone();
        GameRecord record = document.storable();
        try {
            values.put("record", record.format(Format.SGF));
        } catch (IllegalArgumentException tooLargeForSgf) {
            // The text format holds only the main line, so the tree and the tags are stored beside it.
            values.put("record", document.seated().map(Object::toString).orElseGet(() -> record.format(Format.TEXT)));
            values.put("tree", TreeText.of(record.tree()));
            record.tags().forEach((key, value) -> values.put(TAG + key, value));
        }
        values.put("fromBottom", String.valueOf(record.rowsFromBottom()));
        values.put("rules", document.rules().toString());
        SafeFiles.writeText(target, SafeFiles.Mode.PRIVATE, out -> values.store(out, null));
    }

    static RecoveryCopy read(Path source) throws IOException {
        Properties values = new Properties();
        values.load(new StringReader(Files.readString(source)));
        GameRecord record = GameRecord.parse(values.getProperty("record", "")).get(0);
        for (String key : values.stringPropertyNames()) {
            if (key.startsWith(TAG)) {
                record = record.withTag(key.substring(TAG.length()), values.getProperty(key));
            }
        }
        record = record.withTree(TreeText.parse(record.tree(), values.getProperty("tree", "")))
                .withRowsFromBottom(Boolean.parseBoolean(values.getProperty("fromBottom")));
        return new RecoveryCopy(new Document(record, RuleSet.named(values.getProperty("rules", ""))), values);
    }

    void openIn(Session session) {
        String file = state.getProperty("file");
        String setUp = state.getProperty("setUp");
        session.open(document, file == null ? null : Path.of(file), !Boolean.parseBoolean(state.getProperty("saved")));
        try {
            session.editor.show(setUp == null ? null : Game.parse(setUp).board());
            List<Integer> path =
                    state.getProperty("path", "").lines().map(Integer::valueOf).toList();
            session.model.goTo(path, GameModel.Mode.valueOf(state.getProperty("mode", "BROWSING")));
        } catch (IllegalArgumentException damaged) {
            // The game itself is back, and the window stays at the end of its main line.
        }
    }
}
