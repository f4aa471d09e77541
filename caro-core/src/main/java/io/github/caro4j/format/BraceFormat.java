package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.internal.notation.Tokens;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a position code such as {@code G7G8{C3D4}{M12}}, on 15x15. The moves come first, and X makes the first one. The
 * braces hold the stones that are set up for X and for O.
 */
final class BraceFormat implements RecordFormat {
    private static final String CELLS = "((?:[\\h,]*+[a-z]\\d{1,2}){0,225}+)\\h*+";
    private static final Pattern MOVES = Regex.compile("(?i)" + CELLS);
    private static final Pattern CODE = Regex.compile("(?i)" + CELLS + "\\{" + CELLS + "\\}\\h*+\\{" + CELLS + "\\}");

    @Override
    public boolean recognises(Input in) {
        return in.lookAhead(() -> code(in).matches());
    }

    /** The braces may stand on the next line. */
    private static Matcher code(Input in) {
        String line = in.readLine();
        return CODE.matcher(MOVES.matcher(line).matches() && in.skipSpace() == '{' ? line + in.readLine() : line);
    }

    @Override
    public void read(Input in, Draft draft) {
        Matcher code = code(in);
        code.matches();
        Board.Builder start = Board.builder(Tokens.UNJUDGED, Draft.USUAL_SIZE, Draft.USUAL_SIZE);
        Cell.parseAll(code.group(2)).forEach(cell -> start.put(cell, Mark.X));
        for (Cell cell : Cell.parseAll(code.group(3))) {
            if (Cell.parseAll(code.group(2)).contains(cell)) {
                throw UNREADABLE.error("%s is set up for both sides", cell);
            }
            start.put(cell, Mark.O);
        }
        draft.setUp(start.build());
        Cell.parseAll(code.group(1)).forEach(draft::add);
        draft.rows = RowNumbering.BOTTOM_NAMES;
    }
}
