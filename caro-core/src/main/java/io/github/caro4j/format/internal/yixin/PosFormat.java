package io.github.caro4j.format.internal.yixin;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.ListToken;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Rows;
import java.util.regex.Pattern;

/**
 * Bytes: the number of stones, and then 15 * row + column for each. It has no signature, so the whole input must fit.
 */
public final class PosFormat implements RecordFormat {
    private static final int SIZE = 15;
    private static final Pattern PRINTABLE = Pattern.compile("[\\s!-~]++");

    @Override
    public boolean recognises(Input in) {
        int count = in.peek();
        StringBuilder bytes = new StringBuilder().append((char) count);
        for (int at = 1; at <= count; at++) {
            // What starts like text is not waited for.
            int cell = count >= ' ' && PRINTABLE.matcher(bytes).matches() ? in.peekIfReady(at) : in.peek(at);
            if (cell == Input.END || cell >= SIZE * SIZE || bytes.indexOf(String.valueOf((char) cell), 1) >= 0) {
                return false;
            }
            bytes.append((char) cell);
        }
        return count > 0 && in.peek(count + 1) == Input.END && !isText(bytes.toString());
    }

    /** A count of 9, 10 or 13 is white space too. */
    private static boolean isText(String bytes) {
        return PRINTABLE.matcher(bytes).matches()
                && (bytes.charAt(0) > '\r'
                        || bytes.contains("(;")
                        || bytes.indexOf('\n', 1) > 0
                        || ListToken.isList(ListToken.of(bytes)));
    }

    @Override
    public Contents read(Input in, Draft draft) {
        for (int left = in.next(); left > 0; left--) {
            int cell = in.next();
            draft.add(new Cell(cell % SIZE, cell / SIZE));
        }
        draft.rows = Rows.BOTTOM;
        return draft.finish(SIZE, SIZE);
    }
}
