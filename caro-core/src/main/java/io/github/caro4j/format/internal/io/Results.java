package io.github.caro4j.format.internal.io;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.internal.notation.Tokens;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words in which any format gives a result. */
public final class Results {
    /** The reasons that SGF has a letter for. */
    public static final Map<Outcome.Reason, String> REASONS = Map.of(
            Outcome.Reason.RESIGNATION,
            "R|RES(?:IGN.*)?",
            Outcome.Reason.TIME,
            "T|TIME.*",
            Outcome.Reason.FOUL,
            "F|FORF.*|FOUL.*|FORBID.*");

    // English, Vietnamese and Chinese. An accent that is a character of its own has been removed.
    private static final String WINS = "(?:WINS|WON|TH[ẮĂA]NG|[棋方]?(?:中盘)?[胜勝])";
    private static final Pattern X_WINS = Regex.compile("(?:B|BLACK)(?:\\+(.*+))?|1-0|(?:X|BLACK|ĐEN|黑|先手)" + WINS);
    private static final Pattern O_WINS =
            Regex.compile("(?:W|WHITE)(?:\\+(.*+))?|0-1|(?:O|WHITE|TR[ẮĂA]NG|白|[后後]手)" + WINS);
    private static final Pattern DRAW =
            Regex.compile("0|(?:[BW]\\+)?(?:D|DRAW.*+|JIGO|TIE|REMIS|H[ÒO][ÀA]|=|(½|1/2|0\\.5)(?:-\\1)?|和[棋局]?|平局)");
    private static final Pattern NONE = Regex.compile("[?*]?|(?:[BW]\\+)?(?:VOID|UNFINISHED|ABORT.*+)");
    private static final Pattern PLAIN_WIN = Regex.compile("[\\d.,?]*+|FIVE.*+|LINE|WIN");
    private static final Pattern IGNORED = Regex.compile("^RESULT[^:]?:?|[\\h\\u0300-\\u036F]");
    private static final Pattern DASH = Regex.compile("[–—:]");

    private Results() {}

    /** What is unknown is left out, with a warning. A file may state the reason apart, by its constant's name. */
    public static Result read(String text, String statedReason, Draft draft) {
        String plain = DASH.matcher(
                        IGNORED.matcher(text.toUpperCase(Locale.ROOT)).replaceAll(""))
                .replaceAll("-");
        boolean drawn = DRAW.matcher(plain).matches();
        Matcher win = X_WINS.matcher(plain);
        Side winner =
                drawn ? null : win.matches() ? Side.X : win.usePattern(O_WINS).matches() ? Side.O : null;
        if (NONE.matcher(plain).matches()) {
            return Result.NONE;
        } else if (winner == null && !drawn) {
            draft.warn(Flaw.RESULT_UNKNOWN, "the unknown result %q was left out", text);
            return Result.NONE;
        }
        String how = drawn ? "" : Objects.toString(win.group(1), "");
        for (Outcome.Reason reason : Outcome.Reason.values()) {
            boolean possible = drawn ? reason != Outcome.Reason.LINE : Tokens.canWinBy(reason);
            if (possible
                    && (reason.name().equalsIgnoreCase(statedReason)
                            || (!how.isEmpty() && how.matches(REASONS.getOrDefault(reason, ""))))) {
                return Result.of(winner == null ? Outcome.draw(reason) : Outcome.win(winner, reason));
            }
        }
        if (!PLAIN_WIN.matcher(how).matches()) {
            draft.warn(Flaw.RESULT_UNKNOWN, "the reason in the result %q is unknown, and it was taken for a win", text);
        }
        return Result.ofWinner(winner);
    }
}
