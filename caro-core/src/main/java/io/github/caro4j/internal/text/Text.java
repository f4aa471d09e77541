package io.github.caro4j.internal.text;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads and quotes text in the same way under every locale. */
public final class Text {
    private static final int LETTERS = 26;
    private static final int LONGEST_QUOTE = 60;

    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069]");

    private Text() {}

    /**
     * Returns true for white space, for the no-break spaces of web pages, and for a byte-order mark in a joined file.
     */
    public static boolean isSpace(int c) {
        return (c <= ' ' || c > '~')
                && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B);
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /**
     * Replaces each control character and each bidirectional mark with a space. Then a user's text cannot start a new
     * line, send commands to a terminal, or reverse the text around it.
     */
    public static String oneLine(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    /** Prepares a user's text for a message: it is put in quotes, shortened, and kept on one line. */
    public static String quote(String text) {
        // A cut between the two halves of an emoji would leave a text that cannot be encoded.
        int end = text.offsetByCodePoints(0, text.codePointCount(0, Math.min(text.length(), LONGEST_QUOTE)));
        return '"' + oneLine(text.substring(0, end)) + (end < text.length() ? "...\"" : "\"");
    }

    /** Appends a cell's name, such as h8 or aa10. Neither number may be negative. */
    public static StringBuilder appendCell(StringBuilder text, int x, int y) {
        return appendColumn(text, x).append(y + 1L);
    }

    public static StringBuilder appendColumn(StringBuilder text, int x) {
        return (x < LETTERS ? text : appendColumn(text, x / LETTERS - 1)).append((char) ('a' + x % LETTERS));
    }

    /** Returns the time as a number of seconds, such as {@code 300} or {@code 0.25}. */
    public static String seconds(Duration time) {
        return time.getNano() == 0
                ? Long.toString(time.getSeconds())
                : BigDecimal.valueOf(time.getNano(), 9)
                        .add(BigDecimal.valueOf(time.getSeconds()))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
