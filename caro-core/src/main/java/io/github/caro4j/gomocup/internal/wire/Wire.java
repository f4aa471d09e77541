package io.github.caro4j.gomocup.internal.wire;

import io.github.caro4j.Cell;
import io.github.caro4j.internal.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The protocol's lines and numbers. */
public final class Wire {
    private static final int LONGEST_LINE = 1 << 16;
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,9}");

    private static final Pattern CELL = Pattern.compile(NUMBER + "\\s*,\\s*" + NUMBER);
    private static final Pattern COORDINATES = Pattern.compile("-?[0-9][-0-9,\\s]*");

    private Wire() {}

    /**
     * The next line that is not blank, or null at the end. An endless line is cut short and cannot fill the memory.
     *
     * @param onlyWhole whether to drop a last line that has no line end, and so may be a part of one
     */
    public static @Nullable String readLine(Reader in, boolean onlyWhole) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c >= 0 || (line.length() > 0 && !onlyWhole); c = in.read()) {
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

    /** Reads as many numbers as the form, such as {@code x,y}, has names. */
    public static int[] numbers(String text, String form) {
        String[] parts = text.split(",", -1);
        if (parts.length != form.split(",", -1).length
                || !Arrays.stream(parts)
                        .allMatch(part -> NUMBER.matcher(part.trim()).matches())) {
            throw new IllegalArgumentException("expected " + form + " but got " + Text.quote(text));
        }
        return Arrays.stream(parts)
                .mapToInt(part -> Integer.parseInt(part.trim()))
                .toArray();
    }

    public static Cell cell(String text) {
        int[] numbers = numbers(text, "x,y");
        return new Cell(numbers[0], numbers[1]);
    }

    /** Cells with spaces between them. */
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

    /** Whether the line holds only numbers, as a move or a line of a block does. */
    public static boolean isNumbers(String line) {
        return COORDINATES.matcher(line).matches();
    }

    public static String text(Cell cell) {
        return cell.x() + "," + cell.y();
    }

    /** The first word in capitals, and the rest. */
    public static List<String> split(String line) {
        String[] parts = line.split("\\s+", 2);
        return List.of(parts[0].toUpperCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
    }
}
