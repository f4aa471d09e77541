package io.github.caro4j.examples.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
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

/** Writes files whole or not at all, and words failures for people. */
public final class SafeFiles {
    /** Produces a file's text. */
    public interface Source {
        void writeTo(Writer out) throws IOException;
    }

    interface ByteSource {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int MOST_LINKS = 40;

    private SafeFiles() {}

    /**
     * Writes UTF-8 beside the file, syncs it to the disk and moves it into place. A file keeps its permissions and
     * links.
     */
    public static void replace(Path file, Source source) throws IOException {
        replaceBytes(file, false, encoded(source));
    }

    /** Throws what {@link #replace} would before it writes. Returns the file that would be replaced. */
    public static Path checkWritable(Path file) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        // A link to a file that is not there yet is followed too.
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "not a regular file");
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

    /** Makes a folder that other users cannot look into, or closes one that exists to them. */
    public static void makePrivateFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (isPosix(folder)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** As {@link #replace}, for a file that only its owner may read. */
    public static void replacePrivately(Path file, Source source) throws IOException {
        replaceBytes(file, true, encoded(source));
    }

    private static ByteSource encoded(Source source) {
        return bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8.newEncoder()));
            source.writeTo(out);
            out.flush();
        };
    }

    static void replaceBytes(Path file, boolean isPrivate, ByteSource source) throws IOException {
        Path target = checkWritable(file);
        Path draft = target.resolveSibling(".caro-" + UUID.randomUUID() + ".tmp");
        boolean restricted = isPosix(target) && (isPrivate || Files.exists(target));
        FileAttribute<?>[] attributes = restricted
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel out = FileChannel.open(
                    draft, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), attributes)) {
                source.writeTo(Channels.newOutputStream(out));
                out.force(true);
            }
            if (restricted && !isPrivate) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            if (hasOtherNames(target)) {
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

    private static boolean hasOtherNames(Path file) throws IOException {
        return isPosix(file) && Files.exists(file) && (Integer) Files.getAttribute(file, "unix:nlink") > 1;
    }

    /** A rename would part the file from its hard links. What it held is put back if the write fails. */
    private static void overwrite(Path file, Path draft) throws IOException {
        byte[] before = Files.readAllBytes(file);
        try {
            Files.write(file, Files.readAllBytes(draft), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
        } catch (IOException e) {
            Files.write(file, before);
            throw e;
        }
    }

    /** A rename is on the disk only once its folder is. Windows cannot open a folder, and needs no such step. */
    private static void syncFolderOf(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && isPosix(folder) && Files.isReadable(folder)) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
    }

    /**
     * Adds UTF-8 to the end of a file, which is made if need be. If a write fails, the file is cut back to what it was.
     */
    public static void append(Path file, String text) throws IOException {
        try (FileChannel out = FileChannel.open(
                file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.APPEND)) {
            long length = out.size();
            try {
                for (ByteBuffer bytes = UTF_8.encode(text); bytes.hasRemaining(); ) {
                    out.write(bytes);
                }
            } catch (IOException e) {
                if (out.size() > length) {
                    out.truncate(length);
                }
                throw new IOException(file + ": " + e.getMessage(), e);
            }
        }
    }

    /** Java's own message for the commonest failures is the bare path. */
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
