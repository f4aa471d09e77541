package io.github.caro4j.internal.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a board that is drawn as text.
 *
 * @param number the number of a row, or {@link #UNNUMBERED}
 * @param marks depends on the kind: a row's cells as {@code . X O #}, the labels of the columns in capitals, the side
 *     to move, or the text that could not be read
 */
public record DiagramLine(Kind kind, int number, String marks) {
    public enum Kind {
        /** A row of cells. */
        ROW,
        /** The letters or numbers of the columns. */
        LETTERS,
        /** A line such as "X to move". */
        TURN,
        /** The top or bottom edge of a frame. */
        FRAME,
        /** Not a part of a diagram. */
        OTHER
    }

    public static final int UNNUMBERED = -1;

    private static final String EMPTY = ".+-_*·•・＋┼┌┬┐├┤└┴┘╋┏┯┓┠┨┗┷┛";
    private static final String OF_X = "X●⚫✕×❌";
    private static final String OF_O = "O○◯⚪⭕〇";

    /**
     * These are ignored: grid lines, the brackets that highlight a cell, and the code point that draws a stone as an
     * emoji.
     */
    private static final String IGNORED = "|│─━[]()\uFE0F";

    private static final Pattern TURN =
            Pattern.compile("(?:(X|BLACK|黑)|O|WHITE|白)(?:TO(?:MOVE|PLAY)|先)(?:ANDWIN|[胜勝])?[.!]?");
    private static final Pattern COLUMNS = Pattern.compile("ABC[A-Z]*+|(?:0?123|000102|010203)\\d*+");
    private static final Pattern FRAME = Pattern.compile("\\+-[-+]{2,}(?<=-\\+)|[┌└][┐┘]|");
    /** Matches the cells of a row. The row's number may stand before them, after them, or at both ends. */
    private static final Pattern NUMBERED = Pattern.compile("(\\d{0,4}+)(\\D++)(\\d{0,4}+)");

    public static DiagramLine of(String line) {
        String packed = pack(line);
        Matcher turn = TURN.matcher(packed);
        Matcher row = NUMBERED.matcher(packed);
        if (turn.matches()) {
            return new DiagramLine(Kind.TURN, UNNUMBERED, turn.group(1) != null ? "X" : "O");
        } else if (COLUMNS.matcher(packed).matches()) {
            return new DiagramLine(Kind.LETTERS, UNNUMBERED, packed);
        } else if (FRAME.matcher(packed).matches() && !Text.strip(line).isEmpty()) {
            return new DiagramLine(Kind.FRAME, UNNUMBERED, "");
        } else if (!row.matches()
                || !(row.group(1).isEmpty()
                        || row.group(3).isEmpty()
                        || row.group(1).equals(row.group(3)))) {
            return new DiagramLine(Kind.OTHER, UNNUMBERED, packed);
        }
        StringBuilder marks = new StringBuilder();
        String cells = row.group(2);
        for (int at = 0; at < cells.length(); at++) {
            if (mark(cells.charAt(at)) == 0) {
                return new DiagramLine(Kind.OTHER, UNNUMBERED, cells.substring(at, cells.offsetByCodePoints(at, 1)));
            }
            marks.append(mark(cells.charAt(at)));
        }
        String number = row.group(1).isEmpty() ? row.group(3) : row.group(1);
        return new DiagramLine(Kind.ROW, number.isEmpty() ? UNNUMBERED : Integer.parseInt(number), marks.toString());
    }

    public boolean isRow() {
        return kind == Kind.ROW;
    }

    /** Returns whether about two thirds of the line are cells, so that it was surely meant as a row. */
    public static boolean isMostlyMarks(String line) {
        String packed = pack(line);
        return 3 * packed.chars().filter(c -> mark((char) c) != 0).count() > 2L * packed.length() - 3
                && packed.length() > 2;
    }

    /** Returns the line in capitals, without spaces and ignored characters. */
    private static String pack(String line) {
        StringBuilder packed = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (!Text.isSpace(c) && IGNORED.indexOf(c) < 0) {
                packed.append(Character.toUpperCase(c));
            }
        }
        return packed.toString();
    }

    private static char mark(char c) {
        return EMPTY.indexOf(c) >= 0
                ? '.'
                : OF_X.indexOf(c) >= 0 ? 'X' : OF_O.indexOf(c) >= 0 ? 'O' : c == '#' ? '#' : 0;
    }
}
