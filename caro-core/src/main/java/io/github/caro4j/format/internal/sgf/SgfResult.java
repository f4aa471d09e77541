package io.github.caro4j.format.internal.sgf;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.Result;
import io.github.caro4j.format.internal.Tokens;
import io.github.caro4j.internal.text.Text;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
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
    private static final Pattern DRAW =
            Pattern.compile("0|(?:[BW]\\+)?(?:D|DRAW.*+|JIGO|TIE|REMIS|HÒA|=|½(?:-½)?|1/2(?:-1/2)?|和[棋局]?|平局)");
    private static final Pattern NONE = Pattern.compile("\\??|(?:[BW]\\+)?(?:VOID|UNFINISHED|ABORT.*+)");
    private static final Pattern PLAIN_WIN = Pattern.compile("[\\d.,?]*+|FIVE.*+|LINE|WIN");

    private SgfResult() {}

    /** What is unknown is left out, and the listener is told. */
    static Result read(String text, String statedReason, Consumer<String> unknown) {
        String result = text.toUpperCase(Locale.ROOT).replace(" ", "");
        if (NONE.matcher(result).matches()) {
            return Result.NONE;
        }
        Matcher win = X_WINS.matcher(result);
        Side winner = DRAW.matcher(result).matches()
                ? null
                : win.matches() ? Side.X : win.usePattern(O_WINS).matches() ? Side.O : null;
        if (winner == null && !DRAW.matcher(result).matches()) {
            unknown.accept("the result " + Text.quote(text) + " is unknown");
            return Result.NONE;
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
                return Tokens.isDeclared(reason) ? Result.ofEnding(outcome) : Result.ofClaim(outcome);
            }
        }
        if (!PLAIN_WIN.matcher(how).matches()) {
            unknown.accept("the reason in the result " + Text.quote(text) + " is unknown, and it was taken for a win");
        }
        return Result.ofWinner(winner);
    }

    static boolean meansTheSame(String one, String other, String statedReason) {
        return read(one, statedReason, unknown -> {}).equals(read(other, statedReason, unknown -> {}));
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
