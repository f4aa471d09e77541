package io.github.caro4j.examples.desktop.storage;

import io.github.caro4j.examples.desktop.model.Session;
import io.github.caro4j.examples.files.IoConsumer;
import io.github.caro4j.examples.files.SafeFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of unsaved work on disk, and brings it back after a crash.
 *
 * <p>Each running window has a file of its own, which is named after its process. A file whose process is gone was left
 * by a crash. {@link RecoveryCopy} describes the contents.
 */
public final class Recovery {
    private static final String PREFIX = "unsaved-";

    private final Session session;
    private final Path folder;
    private final Path file;
    private final Consumer<Exception> onFailure;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    /**
     * The copy that should be on disk. When changes come faster than they can be written, only the last one is written.
     */
    private volatile @Nullable RecoveryCopy latest;

    /** @param onFailure is called on another thread when the copy cannot be written */
    public Recovery(Session session, Path folder, Consumer<Exception> onFailure) {
        this.session = session;
        this.folder = folder;
        this.onFailure = onFailure;
        file = folder.resolve(nameOf(ProcessHandle.current()));
        session.watch(() -> keep(RecoveryCopy.of(session)));
    }

    /** The name includes the time at which the process started, because the system reuses process numbers. */
    private static String nameOf(ProcessHandle process) {
        return PREFIX + process.pid() + "-"
                + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }

    /** Opens the copy that a crash has left, and tells whether there was one. A damaged copy stays where it is. */
    public boolean restore() {
        // The list is null before the first start, when the folder does not exist.
        File[] orphans = Objects.requireNonNullElse(folder.toFile().listFiles(Recovery::isOrphan), new File[0]);
        for (Path left : Stream.of(orphans).sorted().map(File::toPath).toList()) {
            try {
                RecoveryCopy copy = RecoveryCopy.read(left);
                // Renaming the file to this window's name keeps the work on disk at every moment.
                onDisk(target -> Files.move(left, target, StandardCopyOption.ATOMIC_MOVE));
                copy.openIn(session);
                return true;
            } catch (IOException | IllegalArgumentException damaged) {
                // Another copy may still be readable.
            }
        }
        return false;
    }

    /** Tells whether the file is a copy whose process is gone. */
    private static boolean isOrphan(File folder, String name) {
        return name.matches(PREFIX + "\\d{1,18}-\\d+")
                && !ProcessHandle.of(Long.parseLong(name.split("-", -1)[1]))
                        .map(Recovery::nameOf)
                        .equals(Optional.of(name));
    }

    /** Writes the copy in the background, or deletes the file for null. */
    @SuppressWarnings("ReferenceEquality") // It matters whether this very copy is still the latest.
    private void keep(@Nullable RecoveryCopy copy) {
        RecoveryCopy earlier = latest;
        latest = copy != null && earlier != null && copy.holdsSameWork(earlier) ? earlier : copy;
        if (latest != earlier) {
            onDisk(target -> {
                if (copy == null) {
                    Files.deleteIfExists(target);
                } else if (copy == latest) {
                    SafeFiles.makePrivateFolder(folder);
                    copy.write(target);
                }
            });
        }
    }

    /** Runs a task on this window's recovery file. The task runs on the writer's thread. */
    private void onDisk(IoConsumer<Path> task) {
        writer.execute(() -> {
            try {
                task.accept(file);
            } catch (IOException | IllegalArgumentException e) {
                onFailure.accept(e);
            }
        });
    }

    /** Waits until the disk is up to date. */
    public void flush() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    /** Deletes the copy, because the player has saved the work or has chosen to give it up. */
    public void discard() {
        keep(null);
        flush();
    }
}
