package io.github.caro4j.format.internal.piskvork;

import io.github.caro4j.format.internal.Contents;
import io.github.caro4j.format.internal.Draft;
import io.github.caro4j.format.internal.Input;
import io.github.caro4j.format.internal.RecordFormat;
import java.util.regex.Pattern;

/**
 * Two names, moves that count from 0, and perhaps an end code. It has no signature, so all the rest of the input must
 * fit.
 */
public final class RecFormat implements RecordFormat {
    /** The header of a game in another format, or its moves. */
    private static final Pattern NO_NAME =
            Pattern.compile("(?i)\\b\\d{1,3}x\\d|\\b[a-z]\\d{1,2}\\W{1,9}[a-z]\\d{1,2}\\b|^\\d++\\h*+[,.]");

    private static final Pattern END_CODE = Pattern.compile("-?\\d{1,9}");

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
            while (MoveLines.isMove(in.peekLine())) {
                in.readLine();
            }
            endCode(in);
            return in.skipSpace() == Input.END;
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
            draft.warn("the end code " + code + (code.equals("15") ? ", a timeout," : "") + " was left out");
        }
        return draft.finishWithoutSize();
    }
}
