package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.tree.RowNumbering;
import java.util.regex.Pattern;

/**
 * Reads the binary POS format. The first byte is the number of stones, and each stone is the byte 15 * row + column.
 * The format has no signature, so it is recognised only if the whole input fits.
 */
final class PosFormat implements RecordFormat {
    private static final int SIZE = 15;
    private static final Pattern PRINTABLE = Pattern.compile("[\\s!-~]++");

    @Override
    public boolean recognises(Input in) {
        int count = in.peek();
        StringBuilder bytes = new StringBuilder().append((char) count);
        for (int at = 1; at <= count; at++) {
            // If the input looks like text so far, do not wait for more of it: it may be a short record from a pipe.
            int cell = count >= ' ' && PRINTABLE.matcher(bytes).matches() ? in.peekIfReady(at) : in.peek(at);
            if (cell == Input.END || cell >= SIZE * SIZE || bytes.indexOf(String.valueOf((char) cell), 1) >= 0) {
                return false;
            }
            bytes.append((char) cell);
        }
        return count > 0 && in.peek(count + 1) == Input.END && !isText(bytes.toString());
    }

    /** A count of 9, 10 or 13 stones is also a tab or a line end, so such a file needs a closer look. */
    private static boolean isText(String bytes) {
        return PRINTABLE.matcher(bytes).matches()
                && (bytes.charAt(0) > '\r'
                        || bytes.contains("(;")
                        || bytes.indexOf('\n', 1) > 0
                        || ListToken.isList(ListToken.of(bytes)));
    }

    @Override
    public void read(Input in, Draft draft) {
        for (int left = in.next(); left > 0; left--) {
            int cell = in.next();
            draft.add(new Cell(cell % SIZE, cell / SIZE));
        }
        draft.rows = RowNumbering.BOTTOM;
    }
}
