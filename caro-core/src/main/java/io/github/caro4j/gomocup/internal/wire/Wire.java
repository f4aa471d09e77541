package io.github.caro4j.gomocup.internal.wire;

import io.github.caro4j.Cell;
import io.github.caro4j.internal.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the lines, numbers and cells of the protocol. */
public final class Wire {
    private static final int LONGEST_LINE = 1 << 16;
    private static final String NUMBER = "-?[0-9]{1,9}";

    private static final Pattern CELL = Pattern.compile(NUMBER + "\\s*,\\s*" + NUMBER);
    private static final Pattern COORDINATES = Pattern.compile("-?[0-9][-0-9,\\s]*");

    private Wire() {}

    /**
     * Returns the next line that is not blank, or null at the end of the input. A very long line is cut short, so that
     * it cannot fill the memory.
     *
     * @param needsLineEnd whether to drop a last line that has no line end. A program that crashes while it writes
     *     "7,12" may leave "7,1" behind.
     */
    public static @Nullable String readLine(Reader in, boolean needsLineEnd) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c >= 0 || (line.length() > 0 && !needsLineEnd); c = in.read()) {
            if (c < 0 || c == '\n' || c == '\r') {
                String text = Text.strip(line.toString());
                if (!text.isEmpty()) {
                    return text;
                }
                line.setLength(0);
            } else if (line.length() < LONGEST_LINE) {
                line.append((char) c);
            }
        }
        return null;
    }

    /** Reads numbers with commas between them. The form, such as {@code x,y}, says how many there must be. */
    public static int[] numbers(String text, String form) {
        String[] parts = Stream.of(text.split(",", -1)).map(String::trim).toArray(String[]::new);
        if (parts.length != form.split(",", -1).length || !Stream.of(parts).allMatch(part -> part.matches(NUMBER))) {
            throw new IllegalArgumentException("expected " + form + " but got " + Text.quote(text));
        }
        return Stream.of(parts).mapToInt(Integer::parseInt).toArray();
    }

    public static Cell cell(String text) {
        int[] numbers = numbers(text, "x,y");
        return new Cell(numbers[0], numbers[1]);
    }

    /** Reads one or more cells with spaces between them. */
    static List<Cell> cells(String text) {
        List<Cell> cells = new ArrayList<>();
        for (Matcher cell = CELL.matcher(text); cell.find(); ) {
            cells.add(cell(cell.group()));
        }
        if (cells.isEmpty() || !CELL.matcher(text).replaceAll("").trim().isEmpty()) {
            throw new IllegalArgumentException("expected x,y but got " + Text.quote(text));
        }
        return cells;
    }

    /** Returns whether the line holds only numbers. A move does, and so does each stone that follows BOARD. */
    public static boolean isNumbers(String line) {
        return COORDINATES.matcher(line).matches();
    }

    public static String text(Cell cell) {
        return cell.x() + "," + cell.y();
    }

    /** Returns the first word of a line, in upper case. */
    public static String firstWord(String line) {
        return line.split("\\s+", 2)[0].toUpperCase(Locale.ROOT);
    }

    /** Returns what follows the first word of a line, which may be nothing. */
    public static String argument(String line) {
        return line.replaceFirst("^\\S*\\s*", "");
    }
}
