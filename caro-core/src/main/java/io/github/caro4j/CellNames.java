package io.github.caro4j;

import io.github.caro4j.internal.text.Text;

/** The spreadsheet names of cells, and a reader that takes them from a text one at a time. */
final class CellNames {
    private static final int LETTERS = 26;
    private static final long LARGEST = Integer.MAX_VALUE + 1L;

    private final String text;
    private int at;

    CellNames(String text) {
        this.text = text;
    }

    static String column(int x) {
        return Text.appendColumn(new StringBuilder(), x).toString();
    }

    boolean hasNext() {
        while (at < text.length() && isSeparator(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    /** Takes the word, in any letter case, if it stands next and whole. */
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
            throw notACell(text, start);
        }
        return new Cell((int) (column - 1), (int) (row - 1));
    }

    private static IllegalArgumentException notACell(String text, int at) {
        int start = at;
        int end = at;
        while (start > 0 && at - start < 10 && !isSeparator(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && !isSeparator(text.charAt(end))) {
            end++;
        }
        return new IllegalArgumentException(Text.quote(text.substring(start, end))
                + " is not a cell: expected a column letter and a row from 1, such as h8");
    }

    /** 1 for a, 26 for z, and 0 for what is no ASCII letter. */
    private static int letter(char c) {
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'z' ? lower - 'a' + 1 : 0;
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c == ';' || Text.isSpace(c);
    }
}
