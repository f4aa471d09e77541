package io.github.caro4j.format;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.internal.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Yixin-Board's SAV: the height, the width and the number of stones, and then a row and a column for each stone.
 * The format has no signature, so it is recognised only if the whole input fits.
 */
final class SavFormat implements RecordFormat {
    private static final Pattern NUMBER = Regex.compile("\\d{1,5}");
    private static final Pattern STONE = Regex.compile("(\\d{1,3})\\h++(\\d{1,3})");

    @Override
    public boolean recognises(Input in) {
        return Text.isDigit(in.peek())
                && in.lookAhead(() -> {
                    int height = number(in);
                    int width = height < 0 ? -1 : number(in);
                    int left = width < 0 ? -1 : number(in);
                    while (left > 0 && STONE.matcher(in.readLine()).matches()) {
                        left--;
                    }
                    return left == 0 && in.skipSpace() == Input.END;
                });
    }

    private static int number(Input in) {
        String line = in.readLine();
        return NUMBER.matcher(line).matches() ? Integer.parseInt(line) : -1;
    }

    @Override
    public Contents read(Input in, Draft draft) {
        int height = number(in);
        int width = number(in);
        number(in);
        for (Matcher stone = STONE.matcher(""); stone.reset(in.readLine()).matches(); ) {
            draft.add(new Cell(Integer.parseInt(stone.group(2)), Integer.parseInt(stone.group(1))));
        }
        draft.rows = RowNumbering.BOTTOM;
        return draft.finish(width, height);
    }
}
