package io.github.caro4j.examples.desktop.storage;

import io.github.caro4j.Board;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.examples.desktop.model.Document;
import io.github.caro4j.examples.desktop.model.GameModel;
import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work on disk, a file for each running window, and brings it back after a crash. */
public final class Recovery {
    private static final String PREFIX = "unsaved-";
    private static final String TAG = "tag.";

    private final GameModel model;
    private final Session session;
    private final Path folder;
    private final Path file;
    private final Consumer<Exception> onFailure;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "caro-recovery");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicLong versions = new AtomicLong();
    private @Nullable GameRecord kept;
    private Optional<Board> keptSetUp = Optional.empty();

    /** Only the writer uses it. */
    private @Nullable Path restored;

    /** @param onFailure is called on another thread */
    public Recovery(Session session, Path folder, Consumer<Exception> onFailure) {
        this.session = session;
        model = session.model;
        this.folder = folder;
        this.onFailure = onFailure;
        file = folder.resolve(nameOf(ProcessHandle.current()));
        model.onChange(change -> follow());
    }

    /** With its start, since the numbers of processes are used again. */
    private static String nameOf(ProcessHandle process) {
        return PREFIX + process.pid() + "-"
                + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }

    /** Opens what a window that is gone has left, if anything. A file that cannot be read stays where it is. */
    public boolean restore() {
        for (Path left : orphans()) {
            try (Reader in = Files.newBufferedReader(left)) {
                Properties copy = new Properties();
                copy.load(in);
                open(copy);
            } catch (IOException | IllegalArgumentException damaged) {
                continue;
            }
            writer.execute(() -> attempt(() -> {
                restored = left;
                return Files.exists(file) && dropRestored();
            }));
            return true;
        }
        return false;
    }

    private List<Path> orphans() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(path -> path.getFileName().toString().matches(PREFIX + "\\d{1,18}-\\d+"))
                    .filter(path -> ProcessHandle.of(
                                    Long.parseLong(path.getFileName().toString().split("-", -1)[1]))
                            .filter(process -> path.endsWith(nameOf(process)))
                            .isEmpty())
                    .sorted()
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    private void open(Properties copy) {
        List<GameRecord> lines = GameRecord.parse(copy.getProperty("record", ""));
        GameRecord record = lines.get(0);
        for (String key : copy.stringPropertyNames()) {
            if (key.startsWith(TAG) && !record.tags().containsKey(key.substring(TAG.length()))) {
                record = record.withTag(key.substring(TAG.length()), copy.getProperty(key));
            }
        }
        record = copy.containsKey("tree")
                ? record.withTree(TreeText.parse(record.tree(), copy.getProperty("tree")))
                : record;
        record = record.withRowsFromBottom(Boolean.parseBoolean(copy.getProperty("fromBottom")));
        List<Integer> path =
                copy.getProperty("path", "").lines().map(Integer::valueOf).toList();
        Board setUp = copy.containsKey("setUp")
                ? Game.parse(copy.getProperty("setUp")).board()
                : null;
        session.open(
                new Document(record, RuleSet.named(copy.getProperty("rules", ""))),
                copy.containsKey("file") ? Path.of(copy.getProperty("file")) : null,
                !copy.containsKey("saved"));
        session.editor.show(setUp);
        try {
            model.goTo(path);
        } catch (IllegalArgumentException noSuchNode) {
            // The end of the main line will do.
        }
    }

    @SuppressWarnings("ReferenceEquality") // To compare two trees would take time on every change.
    private void follow() {
        Document document = model.document();
        Optional<Board> setUp = session.editor.board();
        GameRecord unsaved = model.isUnsaved() ? document.record() : null;
        if (unsaved != kept || !setUp.equals(keptSetUp)) {
            kept = unsaved;
            keptSetUp = setUp;
            long version = versions.incrementAndGet();
            GameNode node = model.node();
            Properties copy = new Properties();
            model.file()
                    .ifPresent(path ->
                            copy.setProperty("file", path.toAbsolutePath().toString()));
            setUp.ifPresent(board -> copy.setProperty("setUp", Game.from(board).toString()));
            if (unsaved == null) {
                copy.setProperty("saved", "true");
            }
            writer.execute(() -> attempt(() -> version == versions.get()
                    && ((unsaved == null && setUp.isEmpty()) ? delete() : write(document, node, copy))));
        }
    }

    private boolean write(Document document, GameNode node, Properties copy) throws IOException {
        GameRecord record = document.storable();
        try {
            copy.setProperty("record", record.format(Format.SGF));
        } catch (IllegalArgumentException tooLargeForSgf) {
            copy.setProperty(
                    "record", document.seated().map(Object::toString).orElseGet(() -> record.format(Format.TEXT)));
            copy.setProperty("tree", TreeText.of(record.tree()));
            record.tags().forEach((key, value) -> copy.setProperty(TAG + key, value));
        }
        copy.setProperty("fromBottom", String.valueOf(record.rowsFromBottom()));
        copy.setProperty("rules", document.rules().name());
        copy.setProperty("path", node.path().stream().map(String::valueOf).collect(Collectors.joining("\n")));
        SafeFiles.makePrivateFolder(folder);
        SafeFiles.replacePrivately(file, out -> copy.store(out, null));
        return dropRestored();
    }

    private boolean delete() throws IOException {
        Files.deleteIfExists(file);
        return dropRestored();
    }

    /** The copy that was restored stays until this window's own is up to date. */
    private boolean dropRestored() throws IOException {
        return restored != null && Files.deleteIfExists(restored);
    }

    private interface Attempt {
        boolean run() throws IOException;
    }

    private void attempt(Attempt attempt) {
        try {
            attempt.run();
        } catch (IOException | IllegalArgumentException e) {
            onFailure.accept(e);
        }
    }

    /** Waits until the disk is up to date. */
    public void flush() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    /** The work has been saved, or given up on purpose. */
    public void discard() {
        versions.incrementAndGet();
        writer.execute(() -> attempt(this::delete));
        flush();
    }
}
