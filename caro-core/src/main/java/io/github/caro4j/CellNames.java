package io.github.caro4j;

import io.github.caro4j.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The spreadsheet names of cells. */
final class CellNames {
    private static final int LETTERS = 26;
    private static final long LARGEST = Integer.MAX_VALUE + 1L;

    private CellNames() {}

    static String column(int x) {
        StringBuilder name = new StringBuilder();
        for (int rest = x; rest >= 0; rest = rest / LETTERS - 1) {
            name.append((char) ('a' + rest % LETTERS));
        }
        return name.reverse().toString();
    }

    static List<Cell> parseAll(String text) {
        List<Cell> cells = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (isSeparator(text.charAt(at))) {
                at++;
                continue;
            }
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
            cells.add(new Cell((int) (column - 1), (int) (row - 1)));
        }
        return Collections.unmodifiableList(cells);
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
