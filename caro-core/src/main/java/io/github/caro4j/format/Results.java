package io.github.caro4j.format;

import static io.github.caro4j.format.Problem.Kind.RESULT_CONFLICT;
import static io.github.caro4j.format.Problem.Kind.RESULT_UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import io.github.caro4j.Outcome;
import io.github.caro4j.Outcome.Reason;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.internal.tree.Contents;
import io.github.caro4j.format.internal.tree.Result;
import io.github.caro4j.internal.notation.Tokens;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a result from the words of any format, in English, Vietnamese or Chinese. */
final class Results {
    /** The reasons that SGF has a letter for, with the spellings that files use after "B+" or "W+". */
    static final Map<Reason, String> REASONS =
            Map.of(Reason.RESIGNATION, "R|RES(?:IGN.*)?", Reason.TIME, "T|TIME.*", Reason.FOUL, "F|FO(?:RF|UL|RBID).*");

    // These patterns see the text in capitals, without blanks and without combining accents.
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

    /**
     * Reads a result. If the words are not understood, it warns and keeps them as the result's spelling.
     *
     * @param statedReason the name of a {@link Reason} if the file gives one apart from the result, or else empty
     */
    static Result read(String text, String statedReason, Draft draft) {
        String compact = IGNORED.matcher(text.toUpperCase(Locale.ROOT)).replaceAll("");
        String plain = DASH.matcher(compact).replaceAll("-");
        boolean drawn = DRAW.matcher(plain).matches();
        Matcher win = X_WINS.matcher(plain);
        Side winner =
                drawn ? null : win.matches() ? Side.X : win.usePattern(O_WINS).matches() ? Side.O : null;
        if (NONE.matcher(plain).matches()) {
            return statedReason.equalsIgnoreCase(Reason.ABORTED.name()) ? Result.ABORTED : Result.NONE;
        } else if (winner == null && !drawn) {
            draft.warn(RESULT_UNKNOWN, "the unknown result %q was left out", text);
            return Result.NONE.withSpelling(text);
        }
        String how = drawn ? "" : Objects.toString(win.group(1), "");
        for (Reason reason : Reason.values()) {
            boolean possible = drawn ? reason != Reason.LINE && reason != Reason.ABORTED : Tokens.canWinBy(reason);
            boolean spelled = !how.isEmpty() && how.matches(REASONS.getOrDefault(reason, ""));
            if (possible && (spelled || reason.name().equalsIgnoreCase(statedReason))) {
                return Result.of(winner == null ? Outcome.draw(reason) : Outcome.win(winner, reason));
            }
        }
        if (!PLAIN_WIN.matcher(how).matches()) {
            draft.warn(RESULT_UNKNOWN, "the reason in the result %q is unknown, and it was taken for a win", text);
            return Result.ofWinner(winner).withSpelling(text);
        }
        return winner != null && plain.equals(winner == Side.X ? "1-0" : "0-1")
                ? Result.ofScore(winner)
                : Result.ofWinner(winner);
    }

    /**
     * Decides what a score means. 1-0 is a win for the first player in PlayOK's files, but a win for White in files
     * that follow chess. So if the moves end in a five, the board decides.
     */
    static Contents checkScore(Contents contents, Draft draft) {
        Optional<Side> claimed = contents.result().stated().flatMap(Outcome::winner);
        // Under unknown rules only a run of exactly five counts, because a longer one may be a foul that loses.
        Optional<Side> onBoard = contents.played(
                        requireNonNullElse(contents.rules().known(), RuleSet.STANDARD))
                .flatMap(Outcome::winner);
        if (onBoard.isPresent() && !onBoard.equals(claimed)) {
            draft.warn(
                    RESULT_CONFLICT, "the score was overruled, because the moves end in a win for %s", onBoard.get());
        } else if (!onBoard.isPresent() && draft.mayScoreAsInChess) {
            String doubt =
                    "the score is ambiguous, because 1-0 is a win for White in chess; it was read as a win for %s";
            draft.warn(RESULT_UNKNOWN, doubt, claimed.get());
        }
        return contents.withResult(Result.ofWinner(onBoard.orElseGet(claimed::get)));
    }
}
