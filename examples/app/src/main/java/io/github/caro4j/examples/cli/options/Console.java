package io.github.caro4j.examples.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.github.caro4j.Cell;
import io.github.caro4j.examples.files.IoConsumer;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.picture.Picture;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The standard streams, in UTF-8. On a terminal, the console also shows a line that says how far the work is. */
public final class Console {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

    public final InputStream in;
    public final OutputStream rawOut;
    public final PrintWriter out;
    public final PrintWriter err;
    public final Warnings warnings = new Warnings(this::warn);

    public Language language = Language.EN;

    private final boolean terminal;
    private long errors;
    private String shownProgress = "";

    public Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this.in = in;
        this.rawOut = out;
        this.out = new PrintWriter(out, true, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.terminal = terminal;
    }

    /**
     * Replaces control characters with spaces. A name from a file could otherwise start a new line, reverse the
     * direction of the text, or send a command to the terminal.
     */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069]", " ");
    }

    public static String moves(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }

    /** Returns a text in the user's language, with the values filled in. */
    public String text(String key, Object... values) {
        return language.text(key, values);
    }

    /** Prints one line, which may contain text from a file. */
    public void print(String line) {
        progress("");
        out.println(printable(line));
    }

    /** Leaves out the picture's English line about the turn, because a command reports in the user's language. */
    public void printBoard(Picture picture) {
        picture.toText().lines().filter(line -> !line.endsWith(" to move")).forEach(this::print);
    }

    /**
     * Prints a text only after the source has written all of it. The text waits in a temporary file, because it can be
     * larger than the heap.
     *
     * <p>Control characters are replaced even if {@code terminal} is false. Java reports no terminal as soon as the
     * input is redirected, although the output may still go to one.
     */
    void printWhole(IoConsumer<Writer> source) throws IOException {
        boolean changed = false;
        // With DELETE_ON_CLOSE, the operating system removes the file even if the program is killed.
        try (FileChannel spool = FileChannel.open(Files.createTempFile("caro", ".tmp"), READ, WRITE, DELETE_ON_CLOSE)) {
            SafeFiles.utf8(source).accept(Channels.newOutputStream(spool));
            BufferedReader lines = new BufferedReader(Channels.newReader(spool.position(0), UTF_8));
            for (String line = lines.readLine(); line != null && !out.checkError(); line = lines.readLine()) {
                String safe = terminal ? printable(line) : CONTROL.matcher(line).replaceAll(" ");
                changed |= !safe.equals(line);
                out.write(safe + "\n");
            }
        }
        if (changed) {
            warn("control characters were written as spaces; -o FILE keeps them");
        }
    }

    public void warn(String message) {
        note("caro: " + text("warning", message));
    }

    /** Reports an error. The command may go on, but its exit code will be 1. */
    public void error(String message) {
        errors++;
        note("caro: " + message);
    }

    public long errorCount() {
        return errors;
    }

    /** Prints a line on standard error, so that it does not mix with output that goes to a file. */
    public void note(String message) {
        progress("");
        err.println(printable(message));
    }

    /** Replaces the line that says how far the work is. An empty text removes the line. */
    public void progress(String text) {
        if (terminal && !text.equals(shownProgress)) {
            err.print("\r" + " ".repeat(shownProgress.length()) + "\r" + text);
            err.flush();
            shownProgress = text;
        }
    }

    /** Opens a file, or standard input for {@code -}. */
    public InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder");
        }
        return file.toString().equals("-") ? in : Files.newInputStream(file);
    }
}
