package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.CUT_OFF;
import static io.github.caro4j.format.Problem.Kind.OTHER_GAME;
import static io.github.caro4j.format.Problem.Kind.UNREADABLE;

import io.github.caro4j.Cell;
import io.github.caro4j.Move;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.RowNumbering;
import io.github.caro4j.internal.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the notation of the Chinese computer-games contest, which is played on 15x15. A game looks like
 * {@code {[C5][first][second][result][date][event];B(H,8)MARK[1];W(I,9)}}.
 */
final class ContestFormat implements RecordFormat {
    private static final Pattern FIELD = Pattern.compile("\\G\\s*+\\[([^\\]]*+)]");
    private static final Pattern MOVE = Pattern.compile(
            "(?i)\\G\\s*+[;；]\\s*+([BW])\\s*+[(（]\\s*+([A-Z])\\s*+[,，]\\s*+(\\d{1,2})\\s*+[)）](?:\\s*+MARK\\s*+\\[\\s*+([-+]?[0-2])\\s*+])?");
    private static final int MOST_FIELDS = 6;

    @Override
    public boolean recognises(Input in) {
        if (in.peek() != '{') {
            return false;
        }
        int at = in.pastSpace(1);
        return in.peek(at) == '[' && Character.toUpperCase(in.peek(at + 1)) == 'C' && Text.isDigit(in.peek(at + 2));
    }

    @Override
    public void read(Input in, Draft draft) {
        String text = readToBrace(in);
        List<String> fields = new ArrayList<>();
        int at = 0;
        for (Matcher field = FIELD.matcher(text); fields.size() < MOST_FIELDS && field.find(); at = field.end()) {
            fields.add(Text.strip(field.group(1)));
        }
        fields.addAll(Collections.nCopies(MOST_FIELDS, ""));
        if (!fields.get(0).equalsIgnoreCase("C5")) {
            throw OTHER_GAME.error("%q is another game; five in a row is C5", fields.get(0));
        }
        draft.tagIfGiven(GameRecord.PLAYER_X, fields.get(1));
        draft.tagIfGiven(GameRecord.PLAYER_O, fields.get(2));
        draft.tagIfGiven(GameRecord.DATE, fields.get(4));
        draft.tagIfGiven(GameRecord.EVENT, fields.get(5));
        draft.result = Results.read(fields.get(3), "", draft);
        draft.rows = RowNumbering.BOTTOM_NAMES;
        for (Matcher move = MOVE.matcher(text).region(at, text.length()); move.find(); at = move.end()) {
            Side side = move.group(1).equalsIgnoreCase("B") ? Side.X : Side.O;
            draft.add(new Move(side, Cell.parse(move.group(2) + move.group(3))));
            if (move.group(4) != null) {
                draft.annotate(notes -> notes.withGrade(Integer.parseInt(move.group(4))));
            }
        }
        if (!text.substring(at).matches("[\\s;]*+")) {
            throw UNREADABLE.error("expected a move such as ;B(H,8) at %q", text.substring(at));
        }
    }

    /** Returns the text between the braces. A name may contain a brace, but not the start of the next game. */
    private String readToBrace(Input in) {
        StringBuilder text = new StringBuilder();
        in.next();
        for (boolean inField = false; inField || in.peek() != '}'; text.append((char) in.next())) {
            if (in.peek() == Input.END || recognises(in)) {
                throw CUT_OFF.error("the game is cut off: its closing %q is missing", "}");
            }
            inField = in.peek() == '[' || (inField && in.peek() != ']');
        }
        in.next();
        return text.toString();
    }
}
