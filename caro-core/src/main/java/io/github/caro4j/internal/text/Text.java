package io.github.caro4j.internal.text;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads and quotes text in the same way under every locale. */
public final class Text {
    private static final int LETTERS = 26;
    private static final int LONGEST_QUOTE = 60;

    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069]");

    private Text() {}

    /** White space, with the no-break spaces of web pages and the byte-order marks of joined files. */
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
     * The text with a space for each control and direction character, so that it cannot break out of its line or turn
     * it round.
     */
    public static String oneLine(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    /** A user's text for a message: quoted, short and on one line. */
    public static String quote(String text) {
        return '"' + oneLine(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    /** The cell's name as in a spreadsheet. Neither number may be negative. */
    public static StringBuilder appendCell(StringBuilder text, int x, int y) {
        return appendColumn(text, x).append(y + 1L);
    }

    public static StringBuilder appendColumn(StringBuilder text, int x) {
        return (x < LETTERS ? text : appendColumn(text, x / LETTERS - 1)).append((char) ('a' + x % LETTERS));
    }

    /** Such as {@code 300} or {@code 0.25}. */
    public static String seconds(long millis) {
        return millis % 1000 == 0
                ? Long.toString(millis / 1000)
                : BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }
}
