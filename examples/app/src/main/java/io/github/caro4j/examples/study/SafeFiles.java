package io.github.caro4j.examples.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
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

    private SafeFiles() {}

    /** Writes UTF-8 beside the file and then moves it into place. An existing file keeps its permissions and links. */
    public static void replace(Path file, Source source) throws IOException {
        replaceBytes(file, bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8.newEncoder()))) {
                source.writeTo(out);
            }
        });
    }

    /** Throws what {@link #replace} would before it writes. Returns the file that would be replaced. */
    public static Path checkWritable(Path file) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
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

    /** For output that does not hold all that its input did. */
    public static void checkApart(Path output, Path input) throws IOException {
        if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
            throw new FileSystemException(output.toString(), null, "is also the input: name another file to write");
        }
    }

    static void replaceBytes(Path file, ByteSource source) throws IOException {
        Path target = checkWritable(file);
        Path draft = target.resolveSibling(".caro-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                if (Files.exists(target)
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                source.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Adds UTF-8 to the end of a file, which is made if need be. If a write fails, the file is cut back to what it was. */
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
        if (failure instanceof CharacterCodingException) {
            return "the input is not in the charset that was given";
        }
        String cause = failure instanceof NoSuchFileException
                ? ": no such file or folder"
                : failure instanceof AccessDeniedException ? ": permission denied" : "";
        return failure.getMessage() == null ? failure.toString() : failure.getMessage() + cause;
    }
}
