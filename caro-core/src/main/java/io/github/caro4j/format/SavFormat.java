package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Cell;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.internal.text.Text;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Yixin-Board's SAV: the height, the width and the number of stones, and then a row and a column for each stone.
 * The format has no signature, so it is recognised only if the whole input fits.
 */
final class SavFormat implements RecordFormat {
    private static final Pattern NUMBER = Regex.compile("\\d{1,5}");
    private static final Pattern STONE = Regex.compile("(\\d{1,3})\\h++(\\d{1,3})");

    @Override
    public boolean recognises(Input in) {
        return Text.isDigit(in.peek()) && in.lookAhead(() -> readStones(in, stone -> {})) != null;
    }

    /** Hands over the stones and returns the size of the board. It returns null if the input is not a SAV file. */
    private static @Nullable Size readStones(Input in, Consumer<Cell> stones) {
        int height = number(in);
        int width = height < 0 ? -1 : number(in);
        int left = width < 0 ? -1 : number(in);
        for (Matcher stone = STONE.matcher("");
                left > 0 && stone.reset(in.readLine()).matches();
                left--) {
            stones.accept(new Cell(Integer.parseInt(stone.group(2)), Integer.parseInt(stone.group(1))));
        }
        return left == 0 && in.skipSpace() == Input.END ? new Size(width, height) : null;
    }

    private static int number(Input in) {
        String line = in.readLine();
        return NUMBER.matcher(line).matches() ? Integer.parseInt(line) : -1;
    }

    @Override
    public void read(Input in, Draft draft) {
        draft.size = requireNonNull(readStones(in, draft::add));
        draft.rows = RowNumbering.BOTTOM;
    }
}
