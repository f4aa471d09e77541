package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.Result;
import io.github.caro4j.format.internal.Tokens;
import io.github.caro4j.internal.text.Text;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The property RE, with our own XR for a reason that it cannot give. */
final class SgfResult {
    private static final Map<Outcome.Reason, Pattern> REASONS = Map.of(
            Outcome.Reason.RESIGNATION, Pattern.compile("R|RES(?:IGN.*)?"),
            Outcome.Reason.TIME, Pattern.compile("T|TIME.*"),
            Outcome.Reason.FOUL, Pattern.compile("F|FORF.*|FOUL.*|FORBID.*"));

    // The Chinese for black, white, a win (simplified and traditional) and a draw.
    private static final Pattern X_WINS = Pattern.compile("(?:B|BLACK)(?:\\+(.*+))?|1-0|黑[棋方]?(?:中盘)?[胜勝]");
    private static final Pattern O_WINS = Pattern.compile("(?:W|WHITE)(?:\\+(.*+))?|0-1|白[棋方]?(?:中盘)?[胜勝]");
    private static final Pattern DRAW = Pattern.compile("0|(?:[BW]\\+)?(?:D|DRAWN?|JIGO|TIE|=|1/2(?:-1/2)?|和[棋局]?|平局)");
    private static final Pattern NONE = Pattern.compile("\\??|(?:[BW]\\+)?VOID");

    private SgfResult() {}

    /** Empty if the text is unknown. */
    static Optional<Result> read(String text, String statedReason) {
        String result = text.toUpperCase(Locale.ROOT).replace(" ", "");
        if (NONE.matcher(result).matches()) {
            return Optional.of(Result.NONE);
        }
        Matcher win = X_WINS.matcher(result);
        Side winner = DRAW.matcher(result).matches()
                ? null
                : win.matches() ? Side.X : win.usePattern(O_WINS).matches() ? Side.O : null;
        if (winner == null && !DRAW.matcher(result).matches()) {
            return Optional.empty();
        }
        String how = winner == null ? "" : Objects.toString(win.group(1), "");
        Set<Outcome.Reason> impossible =
                winner == null ? Set.of(Outcome.Reason.LINE) : Set.of(Outcome.Reason.NO_MOVES, Outcome.Reason.PASSES);
        for (Outcome.Reason reason : Outcome.Reason.values()) {
            Pattern word = REASONS.get(reason);
            if (!impossible.contains(reason)
                    && (reason.name().equalsIgnoreCase(statedReason)
                            || (word != null && word.matcher(how).matches()))) {
                Outcome outcome = winner == null ? Outcome.draw(reason) : Outcome.win(winner, reason);
                return Optional.of(Tokens.isDeclared(reason) ? Result.ofEnding(outcome) : Result.ofClaim(outcome));
            }
        }
        return Optional.of(Result.ofWinner(winner));
    }

    /** The value of RE. */
    static String of(Outcome outcome) {
        return outcome.winner()
                .map(side -> Sgf.colour(side) + "+"
                        + (hasLetter(outcome) ? outcome.reason().name().substring(0, 1) : ""))
                .orElse("0");
    }

    private static boolean hasLetter(Outcome outcome) {
        return outcome.winner().isPresent() && REASONS.containsKey(outcome.reason());
    }

    /** The value of XR; empty where none is needed. */
    static String reasonOf(Outcome outcome, boolean isEnding) {
        boolean needed = !hasLetter(outcome) && (isEnding || outcome.reason() != Outcome.Reason.ADJUDICATION);
        return needed ? Text.lower(outcome.reason().name()) : "";
    }
}
