package io.github.caro4j;

import io.github.caro4j.internal.text.Text;
import io.github.caro4j.internal.text.TextKind;

/**
 * Reads cell names such as {@code h8} from a text, one at a time. Call {@link #hasNext} before each name, because it
 * skips the separators.
 */
final class CellNames {
    private static final int LETTERS = 26;

    /** The largest column or row number. Names count from 1, so it is one more than the largest coordinate. */
    private static final long LARGEST = Integer.MAX_VALUE + 1L;

    private final String text;
    private int at;

    CellNames(String text) {
        this.text = text;
    }

    /** Returns the letters of a column, such as {@code a} for 0 and {@code aa} for 26. */
    static String column(int x) {
        return Text.appendColumn(new StringBuilder(), x).toString();
    }

    boolean hasNext() {
        while (at < text.length() && isSeparator(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    /** Skips the next word if it is the given word in any letter case, and returns whether it did. */
    boolean skipWord(String word) {
        int end = at + word.length();
        boolean found = text.regionMatches(true, at, word, 0, word.length())
                && (end == text.length() || isSeparator(text.charAt(end)));
        at = found ? end : at;
        return found;
    }

    Cell next() {
        int start = at;
        long column = 0;
        long row = 0;
        for (; at < text.length() && letter(text.charAt(at)) > 0 && column <= LARGEST; at++) {
            column = column * LETTERS + letter(text.charAt(at));
        }
        for (; at < text.length() && Text.isDigit(text.charAt(at)) && row <= LARGEST; at++) {
            row = row * 10 + text.charAt(at) - '0';
        }
        if (column == 0 || row == 0 || column > LARGEST || row > LARGEST) {
            throw notACell(start);
        }
        return new Cell((int) (column - 1), (int) (row - 1));
    }

    /**
     * Quotes the word around the bad name. Names may be written without separators, so at most ten earlier characters
     * are shown.
     */
    private IllegalArgumentException notACell(int bad) {
        int start = bad;
        int end = bad;
        while (start > 0 && bad - start < 10 && !isSeparator(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && !isSeparator(text.charAt(end))) {
            end++;
        }
        return new IllegalArgumentException(Text.quote(text.substring(start, end))
                + " is not a cell: expected a column letter and a row from 1, such as h8"
                + TextKind.advice(text, TextKind.CELLS));
    }

    /** Returns 1 for a and 26 for z, in either case. Returns 0 for a character that is not an ASCII letter. */
    private static int letter(char c) {
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'z' ? lower - 'a' + 1 : 0;
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c == ';' || Text.isSpace(c);
    }
}
