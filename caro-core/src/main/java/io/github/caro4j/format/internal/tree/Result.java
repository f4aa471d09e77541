package io.github.caro4j.format.internal.tree;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import io.github.caro4j.internal.notation.Tokens;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about the end of its game.
 *
 * @param undone the plies that were taken back, or null; if it is not null, the outcome was taken back too
 * @param spelling the file's own words if they say more than the outcome does, or else an empty string
 */
public record Result(
        Kind kind, @Nullable Outcome outcome, @Nullable List<Ply> undone, String spelling) {
    public enum Kind {
        /** The record gives a winner or a draw, and a reason that the board cannot show, such as a resignation. */
        ENDING,
        /** The record gives only a winner or a draw, or nothing. The board may or may not agree. */
        CLAIM,
        /** The record gives 1-0 or 0-1, whose meaning depends on the board. It becomes a claim when the record ends. */
        SCORE,
        /** The record gives no result, and the board alone decides. That is so in the text of a game. */
        PLAY
    }

    public static final Result NONE = new Result(Kind.CLAIM, null, null, "");

    public static final Result ABORTED = of(Outcome.draw(Outcome.Reason.ABORTED));

    public static Result of(Outcome outcome) {
        return new Result(Tokens.isDeclared(outcome.reason()) ? Kind.ENDING : Kind.CLAIM, outcome, null, "");
    }

    /** Returns a result with no reason. A null winner means a draw. */
    public static Result ofWinner(@Nullable Side winner) {
        Outcome.Reason reason = Outcome.Reason.ADJUDICATION;
        return new Result(Kind.CLAIM, winner == null ? Outcome.draw(reason) : Outcome.win(winner, reason), null, "");
    }

    public static Result ofScore(Side winner) {
        return new Result(Kind.SCORE, Outcome.win(winner, Outcome.Reason.ADJUDICATION), null, "");
    }

    public static Result ofResignation(Side loser) {
        return of(Outcome.win(loser.opponent(), Outcome.Reason.RESIGNATION));
    }

    /** Returns the result from the tokens that follow the moves in the text of a game. */
    public static Result ofText(@Nullable List<Ply> undone, @Nullable Outcome ending) {
        boolean tookBack = undone != null && !(undone.isEmpty() && ending == null);
        return new Result(ending == null && !tookBack ? Kind.PLAY : Kind.ENDING, ending, tookBack ? undone : null, "");
    }

    public static Result of(Game game) {
        Game last = game;
        while (last.canRedo()) {
            last = last.redo();
        }
        Optional<Outcome> ending = Tokens.declaredEnding(last);
        return ofText(game.canRedo() ? game.history().undonePlies() : null, ending.orElse(null));
    }

    /** Returns the score for the other side. Any other kind of result stays as it is. */
    public Result withScoreSwapped() {
        return kind == Kind.SCORE
                ? ofScore(stated().flatMap(Outcome::winner).get().opponent())
                : this;
    }

    public Result withSpelling(String words) {
        return new Result(kind, outcome, undone, words);
    }

    /** Returns the outcome that the record gives, unless it was taken back. */
    public Optional<Outcome> stated() {
        return Optional.ofNullable(undone == null ? outcome : null);
    }

    /** Returns whether the record gives an outcome with a different winner, or only one of the two is a draw. */
    public boolean contradicts(Outcome other) {
        return stated().filter(own -> !own.winner().equals(other.winner()) || isDraw(own) != isDraw(other))
                .isPresent();
    }

    /** An aborted game has no winner, but it is not a draw. */
    public static boolean isDraw(Outcome outcome) {
        return !outcome.winner().isPresent() && outcome.reason() != Outcome.Reason.ABORTED;
    }
}
