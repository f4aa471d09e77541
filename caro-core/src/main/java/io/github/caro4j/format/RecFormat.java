package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.RESULT_UNKNOWN;

import java.util.regex.Pattern;

/**
 * Reads Piskvork's REC: two names, moves that count from 0, and perhaps an end code. The format has no signature, so it
 * is recognised only if the whole input fits.
 */
final class RecFormat implements RecordFormat {
    /** Matches a line that is not a name: a size, a move list, or a heading such as "x,y". */
    private static final Pattern NO_NAME =
            Regex.compile("(?i)\\b\\d{1,3}x\\d|\\b[a-z]\\d{1,2}\\W{1,9}[a-z]\\d{1,2}\\b|^\\d++\\h*+[,.]"
                    + "|\\b(?:x|y|rows?|col\\w*+)\\h*+,\\h*+(?:x|y|rows?|col)");

    private static final Pattern END_CODE = Regex.compile("-?\\d{1,9}");

    @Override
    public boolean recognises(Input in) {
        return in.lookAhead(() -> fitsToTheEnd(in));
    }

    private static boolean fitsToTheEnd(Input in) {
        for (int names = 0; names < 2; names++) {
            if (NO_NAME.matcher(in.readLine()).find()) {
                return false;
            }
        }
        // Lines whose first numbers count upwards from 0 or 1 are a numbered list.
        int first = in.peekLine().startsWith("0") ? 0 : 1;
        int lines = 0;
        boolean counts = true;
        for (; MoveLines.isMove(in.peekLine()); lines++) {
            counts &= in.readLine().replace(" ", "").startsWith((first + lines) + ",");
        }
        if (lines != 1 && counts) {
            return false;
        }
        endCode(in);
        return in.skipSpace() == Input.END;
    }

    private static String endCode(Input in) {
        return in.lineIs(END_CODE) ? in.readLine() : "0";
    }

    @Override
    public void read(Input in, Draft draft) {
        draft.tagIfGiven(GameRecord.PLAYER_X, in.readLine());
        draft.tagIfGiven(GameRecord.PLAYER_O, in.readLine());
        MoveLines.read(in, 0, draft);
        String code = endCode(in);
        if (!code.equals("0")) {
            String meaning = code.equals("15") ? ", a timeout," : "";
            draft.warn(RESULT_UNKNOWN, "the end code %s" + meaning + " was left out", code);
        }
        draft.size = draft.guessSize();
    }
}
