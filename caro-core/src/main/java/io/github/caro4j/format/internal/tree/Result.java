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
 * How a record ends.
 *
 * @param undone null unless something was taken back; then the outcome, if any, was taken back too
 * @param spelling the file's own words, which may say more than is understood
 */
public record Result(
        Kind kind, @Nullable Outcome outcome, @Nullable List<Ply> undone, String spelling) {
    public enum Kind {
        /** The record gives the outcome and a reason that no board could show, such as a resignation. */
        ENDING,
        /** The record gives the outcome, if any, and the board may or may not bear it out. */
        CLAIM,
        /** The record leaves the outcome to the play, as a game text does. */
        PLAY
    }

    public static final Result NONE = new Result(Kind.CLAIM, null, null, "");

    public static Result of(Outcome outcome) {
        return new Result(Tokens.isDeclared(outcome.reason()) ? Kind.ENDING : Kind.CLAIM, outcome, null, "");
    }

    /** A result with no reason; a draw if nobody won. */
    public static Result ofWinner(@Nullable Side winner) {
        Outcome.Reason reason = Outcome.Reason.ADJUDICATION;
        return new Result(Kind.CLAIM, winner == null ? Outcome.draw(reason) : Outcome.win(winner, reason), null, "");
    }

    /** What follows the moves in a game text. */
    public static Result ofText(@Nullable List<Ply> undone, @Nullable Outcome ending) {
        boolean tookBack = undone != null && !(undone.isEmpty() && ending == null);
        return new Result(ending == null && !tookBack ? Kind.PLAY : Kind.ENDING, ending, tookBack ? undone : null, "");
    }

    public static Result of(Game game) {
        Game last = game;
        while (last.canRedo()) {
            last = last.redo();
        }
        Optional<Outcome> ending = last.outcome().filter(outcome -> Tokens.isDeclared(outcome.reason()));
        return ofText(game.canRedo() ? game.history().undonePlies() : null, ending.orElse(null));
    }

    public Result spelt(String words) {
        return new Result(kind, outcome, undone, words);
    }

    /** The outcome that the record gives, unless it was taken back. */
    public Optional<Outcome> stated() {
        return Optional.ofNullable(undone == null ? outcome : null);
    }

    /** Whether both have an outcome, and their winners differ. */
    public boolean contradicts(Optional<Outcome> other) {
        return stated().isPresent()
                && other.isPresent()
                && !stated().get().winner().equals(other.get().winner());
    }
}
