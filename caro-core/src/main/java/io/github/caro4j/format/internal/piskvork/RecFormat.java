package io.github.caro4j.format.internal.piskvork;

import io.github.caro4j.format.internal.io.Draft;
import io.github.caro4j.format.internal.io.Flaw;
import io.github.caro4j.format.internal.io.Input;
import io.github.caro4j.format.internal.io.RecordFormat;
import io.github.caro4j.format.internal.io.Regex;
import io.github.caro4j.format.internal.tree.Contents;
import java.util.regex.Pattern;

/**
 * Two names, moves that count from 0, and perhaps an end code. It has no signature, so all the rest of the input must
 * fit.
 */
public final class RecFormat implements RecordFormat {
    /** The header of a game in another format, its moves, or the heading of a table of coordinates. */
    private static final Pattern NO_NAME =
            Regex.compile("(?i)\\b\\d{1,3}x\\d|\\b[a-z]\\d{1,2}\\W{1,9}[a-z]\\d{1,2}\\b|^\\d++\\h*+[,.]"
                    + "|\\b(?:x|y|rows?|col\\w*+)\\h*+,\\h*+(?:x|y|rows?|col)");

    private static final Pattern END_CODE = Regex.compile("-?\\d{1,9}");

    @Override
    public boolean recognises(Input in) {
        return in.lookAhead(() -> {
            for (int names = 0; names < 2; names++) {
                if (NO_NAME.matcher(in.readLine()).find()) {
                    return false;
                }
            }
            if (!MoveLines.isMove(in.peekLine())) {
                return false;
            }
            // Lines whose first numbers count upwards from 0 or 1 are a numbered list.
            int first = in.peekLine().startsWith("0") ? 0 : 1;
            int lines = 0;
            boolean counts = true;
            while (MoveLines.isMove(in.peekLine())) {
                counts &= in.readLine().replace(" ", "").startsWith((first + lines) + ",");
                lines++;
            }
            endCode(in);
            return in.skipSpace() == Input.END && !(counts && lines > 1);
        });
    }

    @Override
    public boolean standsAlone() {
        return true;
    }

    private static String endCode(Input in) {
        return END_CODE.matcher(in.peekLine()).matches() ? in.readLine() : "0";
    }

    @Override
    public Contents read(Input in, Draft draft) {
        draft.tagIfGiven(Contents.PLAYER_X, in.readLine());
        draft.tagIfGiven(Contents.PLAYER_O, in.readLine());
        MoveLines.read(in, 0, draft);
        String code = endCode(in);
        if (!code.equals("0")) {
            draft.warn(
                    Flaw.RESULT_UNKNOWN,
                    "the end code %s" + (code.equals("15") ? ", a timeout," : "") + " was left out",
                    code);
        }
        return draft.finishWithoutSize();
    }
}
