package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.internal.text.Text;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The property names, escapes and spellings that SGF's reader and writer share. */
final class Sgf {

    static final int SMALL_LETTERS = 26;
    static final Cell TT = new Cell(19, 19);

    /** The standard's game-information properties. Each becomes a tag with the same key. */
    static final Set<String> TAGS = Set.of(
            "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RO", "SO", "TM", "US", "WR",
            "WT");

    // These properties are this library's own. docs/formats.md describes them.
    static final String TAG = "XT";
    static final String REASON = "XR";
    static final String WALLS = "XW";
    static final String OPENING = "XO";
    static final String UNDONE = "XU";
    static final String SECONDS = "XS";
    static final String ROWS = "XN";
    static final String STORED = "XP";
    static final String RESULT_TEXT = "XE";

    /** The properties that set up cells, in the order of {@link #SET_UP_MARKS}. */
    static final List<String> SET_UP_KEYS = List.of("AB", "AW", "AE", WALLS);

    static final List<Mark> SET_UP_MARKS = List.of(Mark.X, Mark.O, Mark.EMPTY, Mark.WALL);

    /** Matches the values of RE that the standard allows. */
    static final Pattern VALID_RESULT =
            Pattern.compile("[BW]\\+(?:\\d++(?:\\.\\d++)?|R|Resign|T|Time|F|Forfeit)?|0|Draw|Void|\\?");

    private static final Pattern REAL = Pattern.compile("[-+]?\\d++(?:\\.\\d++)?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++");
    private static final Pattern DEGREE = Pattern.compile("[12]");
    private static final Pattern NOTHING = Pattern.compile("");
    private static final Pattern POINTS = Pattern.compile("(?:[a-zA-Z]{2}(?::[a-zA-Z]{2})?+(?:\\]|$))++(?<!\\])");

    private Sgf() {}

    /**
     * Returns the form that the standard demands of a property's values, when they are joined with "]". It is null if
     * the standard allows any text, or does not know the key.
     */
    private static @Nullable Pattern formOf(String key) {
        return switch (key) {
            case "BL", "WL", "KM", "V" -> REAL;
            case "HA", "MN", "OB", "OW", "PM", "ST" -> NUMBER;
            case "BM", "DM", "GB", "GW", "HO", "TE", "UC" -> DEGREE;
            case "DO", "IT", "KO" -> NOTHING;
            case "CR", "MA", "SL", "SQ", "TR" -> POINTS;
            default -> null;
        };
    }

    /**
     * Returns the key under which to write the values. If the standard forbids them, as it does BL[1:30], the key gets
     * an X in front. The file is then valid, and nothing is lost.
     */
    static String keyToWrite(String key, List<String> values) {
        Pattern form = formOf(key);
        return form == null || form.matcher(String.join("]", values)).matches() ? key : "X" + key;
    }

    /** Takes off the X only if {@link #keyToWrite} would add it, because another program may use such a key too. */
    static String originalKey(String key, List<String> values) {
        return key.startsWith("X") && keyToWrite(key.substring(1), values).equals(key) ? key.substring(1) : key;
    }

    /** Returns a point of up to 52x52 as two letters, the column first. */
    static String letters(Cell cell) {
        return "" + Notes.LETTERS.charAt(cell.x()) + Notes.LETTERS.charAt(cell.y());
    }

    /** Returns whether a point has two small letters that mean the same on every board. That excludes "tt". */
    static boolean isPlain(Cell cell) {
        return Math.min(cell.x(), cell.y()) >= 0 && Math.max(cell.x(), cell.y()) < SMALL_LETTERS && !cell.equals(TT);
    }

    /** The point "tt" means a pass on the boards that are too small to have it. */
    static boolean passesWithTt(int width, int height) {
        return Math.max(width, height) <= 19;
    }

    static String colour(Side side) {
        return side == Side.X ? "B" : "W";
    }

    /** Returns the value to write in {@link #ROWS}. */
    static String of(RowNumbering rows) {
        return Text.lower(rows.name()).replace('_', '-');
    }

    /**
     * Removes the escapes from a value. A backslash makes the next character literal, but a backslash and a line break
     * both vanish. With {@code plainSpaces}, a tab or a form feed that is not escaped becomes a space.
     */
    static String unescape(String value, boolean plainSpaces) {
        StringBuilder text = new StringBuilder(value.length());
        for (int at = 0; at < value.length(); at++) {
            char c = value.charAt(at);
            if (c != '\\' || at + 1 == value.length()) {
                text.append(plainSpaces && isOddSpace(c) ? ' ' : c);
            } else if (!Input.endsLine(value.charAt(++at))) {
                text.append(value.charAt(at));
            } else if (value.startsWith("\r\n", at) || value.startsWith("\n\r", at)) {
                at++;
            }
        }
        return text.toString();
    }

    /** The standard does not escape "[", but with the escape no reader can mistake a text for a damaged record. */
    static String escape(String text, String also) {
        StringBuilder value = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            value.append(c == '\\' || c == '[' || c == ']' || isOddSpace(c) || also.indexOf(c) >= 0 ? "\\" : "")
                    .append(c);
        }
        return value.toString();
    }

    private static boolean isOddSpace(char c) {
        return c == '\t' || c == '\f' || c == 0x0B;
    }
}
