package io.github.caro4j.examples.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.Cell;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The standard streams, in UTF-8, with a line of progress when a person is watching. */
public final class Console {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

    public final InputStream in;
    public final OutputStream rawOut;
    public final PrintWriter out;
    public final PrintWriter err;

    private final boolean terminal;
    private int progressLength;

    public Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this.in = in;
        this.rawOut = out;
        this.out = new PrintWriter(out, true, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.terminal = terminal;
    }

    @SuppressWarnings("SystemConsoleNull") // Right on every JDK but 22 to 24, where it only shows progress too often.
    public static boolean isTerminal() {
        return System.console() != null;
    }

    /** Names from files cannot start a new line, turn one round or steer the terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069]", " ");
    }

    public static String moves(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }

    public void print(String text) {
        clearProgress();
        out.println(text);
    }

    /**
     * Copies a file of UTF-8 without its control characters. Java cannot tell whether the output alone is a terminal,
     * so it takes it for one.
     */
    public void copy(Path file) throws IOException {
        boolean changed = false;
        try (BufferedReader lines = Files.newBufferedReader(file)) {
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
        error("warning: " + message);
    }

    public void error(String message) {
        note("caro: " + message);
    }

    /** For people, and kept out of the output. */
    public void note(String message) {
        clearProgress();
        err.println(printable(message));
    }

    public void progress(String text) {
        if (terminal) {
            clearProgress();
            err.print(text);
            err.flush();
            progressLength = text.length();
        }
    }

    private void clearProgress() {
        if (progressLength > 0) {
            err.print("\r" + " ".repeat(progressLength) + "\r");
            err.flush();
            progressLength = 0;
        }
    }

    /** Opens a file, or standard input for {@code -}. */
    InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder");
        }
        return file.toString().equals("-") ? in : Files.newInputStream(file);
    }
}
