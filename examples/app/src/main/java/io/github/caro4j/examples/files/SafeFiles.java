package io.github.caro4j.examples.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/** Writes a file either completely or not at all, and describes file errors in words for people. */
public final class SafeFiles {
    /** How a file is written. */
    public enum Mode {
        /** A file that exists is refused, unless it is empty. Scripts often make an empty file with mktemp first. */
        CREATE,
        /** A file that exists is replaced. It keeps its permissions and its links. */
        REPLACE,
        /** A file that exists is replaced, and only its owner may read the new one. */
        PRIVATE
    }

    private static final int MAX_SYMBOLIC_LINKS = 40;

    private static final FileAttribute<?>[] OWNER_ONLY = {
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
    };

    private SafeFiles() {}

    /** Writes a text in UTF-8, as {@link #write} writes bytes. */
    public static void writeText(Path file, Mode mode, IoConsumer<Writer> source) throws IOException {
        write(file, mode, utf8(source));
    }

    /** Throws if the file may not be written. Returns the path that a write would change, with links followed. */
    public static Path checkWritable(Path file, Mode mode) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        // toRealPath cannot follow a link to a file that does not exist yet, so this loop does it.
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_SYMBOLIC_LINKS) {
                throw new FileSystemException(file.toString(), null, "too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "not a regular file");
        }
        if (exists && mode == Mode.CREATE && Files.size(target) > 0) {
            throw new FileAlreadyExistsException(file.toString());
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = target.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        if (folder != null && !Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
        return target;
    }

    /** Makes a folder that only its owner can open. If the folder exists, its permissions are changed. */
    public static void makePrivateFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (isPosix(folder)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Turns a source that writes text into a source that writes UTF-8. */
    public static IoConsumer<OutputStream> utf8(IoConsumer<Writer> source) {
        return bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8.newEncoder()));
            source.accept(out);
            out.flush();
        };
    }

    /** Writes a temporary file in the same folder, syncs it to the disk, and then renames it to the file's name. */
    public static void write(Path file, Mode mode, IoConsumer<OutputStream> source) throws IOException {
        Path target = checkWritable(file, mode);
        Path draft = target.resolveSibling(".caro-" + UUID.randomUUID() + ".tmp");
        // The file that is replaced may be private, so nobody else may read the new content while it is written.
        boolean restricted = isPosix(target) && (mode == Mode.PRIVATE || Files.exists(target));
        FileAttribute<?>[] attributes = restricted ? OWNER_ONLY : new FileAttribute<?>[0];
        // Ctrl+C ends the program without running the finally block.
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel out = FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), attributes)) {
                source.accept(Channels.newOutputStream(out));
                out.force(true);
            }
            // The source may have run for hours, and somebody may have made the file in the meantime.
            checkWritable(target, mode);
            boolean existsOnPosix = isPosix(target) && Files.exists(target);
            if (existsOnPosix && mode != Mode.PRIVATE) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            if (existsOnPosix && (Integer) Files.getAttribute(target, "unix:nlink") > 1) {
                overwrite(target, draft);
            } else {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                syncFolderOf(target);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /**
     * Writes the new content in place, because after a rename the file's hard links would keep the old content. If the
     * write fails, the old content is put back.
     */
    private static void overwrite(Path file, Path draft) throws IOException {
        byte[] before = Files.readAllBytes(file);
        try {
            Files.write(file, Files.readAllBytes(draft), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
        } catch (IOException e) {
            Files.write(file, before);
            throw e;
        }
    }

    /** A rename survives a power cut only after its folder is synced. Windows does not need or allow this step. */
    private static void syncFolderOf(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && isPosix(folder) && Files.isReadable(folder)) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
    }

    /**
     * Adds UTF-8 text to the end of a file, and creates the file if it does not exist. If the write fails, the file is
     * cut back to its old length.
     */
    public static void append(Path file, String text) throws IOException {
        try (FileChannel out = FileChannel.open(file, CREATE, WRITE, APPEND)) {
            long length = out.size();
            try {
                Channels.newOutputStream(out).write(text.getBytes(UTF_8));
            } catch (IOException e) {
                if (out.size() > length) {
                    out.truncate(length);
                }
                throw new IOException(file + ": " + e.getMessage(), e);
            }
        }
    }

    /** Returns a message for people. For a missing file or a denied access, Java's own message is only the path. */
    public static String describe(Throwable failure) {
        if (failure instanceof UncheckedIOException && failure.getCause() != null) {
            return describe(failure.getCause());
        }

        String cause = failure instanceof NoSuchFileException
                ? ": no such file or folder"
                : failure instanceof AccessDeniedException ? ": permission denied" : "";
        return failure.getMessage() == null ? failure.toString() : failure.getMessage() + cause;
    }
}
