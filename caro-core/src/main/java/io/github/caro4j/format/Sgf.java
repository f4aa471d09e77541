package io.github.caro4j.format;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The vocabulary that SGF's reader and writer share. */
final class Sgf {
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** The standard's game-information properties, which are tags under their own keys. */
    static final Set<String> TAGS = Set.of(
            "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RO", "SO", "TM", "US", "WR",
            "WT");

    /** Our own property for any other tag: its key and its value. */
    static final String TAG = "XT";

    /** Our own property for a reason that RE cannot give. */
    static final String REASON = "XR";

    private static final Map<Outcome.Reason, String> REASON_LETTERS =
            Map.of(Outcome.Reason.RESIGNATION, "R", Outcome.Reason.TIME, "T", Outcome.Reason.FOUL, "F");

    // The Chinese for black, white, a win (simplified and traditional) and a draw.
    private static final Pattern X_WINS = Pattern.compile("B(?:\\s*\\+.*)?|1-0|黑[棋方]?(?:中盘)?[胜勝]");
    private static final Pattern O_WINS = Pattern.compile("W(?:\\s*\\+.*)?|0-1|白[棋方]?(?:中盘)?[胜勝]");
    private static final Pattern DRAW = Pattern.compile("0|D|DRAW|JIGO|1/2-1/2|和[棋局]?|平局");

    private Sgf() {}

    static boolean passesWithTt(int width, int height) {
        return Math.max(width, height) <= 19;
    }

    static void readResult(String text, String statedReason, Draft draft) {
        String result = text.toUpperCase(Locale.ROOT);
        Side winner = X_WINS.matcher(result).matches()
                ? Side.X
                : O_WINS.matcher(result).matches() ? Side.O : null;
        if (winner == null && !DRAW.matcher(result).matches()) {
            if (!result.matches("\\??|VOID")) {
                draft.warn("the unknown result " + Text.quote(text) + " was left out");
            }
            return;
        }
        Outcome.Reason impossible = winner == null ? Outcome.Reason.LINE : Outcome.Reason.NO_MOVES;
        Optional<Outcome.Reason> stated = Arrays.stream(Outcome.Reason.values())
                .filter(reason -> reason != impossible)
                .filter(reason -> reason.name().equalsIgnoreCase(statedReason)
                        || (REASON_LETTERS.containsKey(reason)
                                && result.replace(" ", "").startsWith("+" + REASON_LETTERS.get(reason), 1)))
                .findFirst();
        Outcome.Reason reason = stated.orElse(Outcome.Reason.ADJUDICATION);
        Outcome outcome = winner == null ? Outcome.draw(reason) : Outcome.win(winner, reason);
        if (stated.isPresent() && GameLine.isDeclared(reason)) {
            draft.ending = outcome;
        } else {
            draft.claim = outcome;
        }
    }

    static String resultProperties(Outcome result, boolean isEnding) {
        String letter = result.winner().isPresent() ? REASON_LETTERS.getOrDefault(result.reason(), "") : "";
        String text =
                "RE[" + result.winner().map(side -> colour(side) + "+" + letter).orElse("0") + "]";
        boolean reasonIsLost = letter.isEmpty() && (isEnding || result.reason() != Outcome.Reason.ADJUDICATION);
        return reasonIsLost ? text + REASON + "[" + Text.lower(result.reason().name()) + "]" : text;
    }

    static String colour(Side side) {
        return side == Side.X ? "B" : "W";
    }
}
