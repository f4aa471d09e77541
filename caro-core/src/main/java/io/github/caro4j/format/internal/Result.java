package io.github.caro4j.format.internal;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.Side;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a record ends.
 *
 * @param ending a result with a stated reason that no board could show, such as a resignation
 * @param claim a result that the board may or may not bear out
 * @param undone null unless something was taken back; then the ending, if any, was taken back too
 */
public record Result(
        @Nullable Outcome ending,
        @Nullable Outcome claim,
        @Nullable List<Ply> undone) {
    public static final Result NONE = new Result(null, null, null);

    public static Result ofEnding(@Nullable Outcome ending) {
        return new Result(ending, null, null);
    }

    public static Result ofClaim(@Nullable Outcome claim) {
        return new Result(null, claim, null);
    }

    /** A result with no reason; a draw if nobody won. */
    public static Result ofWinner(@Nullable Side winner) {
        return ofClaim(
                winner == null
                        ? Outcome.draw(Outcome.Reason.ADJUDICATION)
                        : Outcome.win(winner, Outcome.Reason.ADJUDICATION));
    }

    public static Result ofUndone(List<Ply> undone, @Nullable Outcome ending) {
        return undone.isEmpty() && ending == null ? NONE : new Result(ending, null, undone);
    }

    public static Result of(Game game) {
        Game last = game;
        while (last.canRedo()) {
            last = last.redo();
        }
        Outcome ending = last.outcome()
                .filter(outcome -> Tokens.isDeclared(outcome.reason()))
                .orElse(null);
        return game.canRedo()
                ? ofUndone(game.history().undonePlies(), ending)
                : ending != null ? ofEnding(ending) : ofClaim(game.outcome().orElse(null));
    }

    public Optional<Side> winner() {
        return Optional.ofNullable(ending != null ? ending : claim).flatMap(Outcome::winner);
    }

    /** The ending, unless it was taken back. */
    public @Nullable Outcome endingInForce() {
        return undone == null ? ending : null;
    }

    /** Whether a draw by passes would cut off something that the record says. */
    public boolean outlastsPasses() {
        return ending != null
                || undone != null
                || (claim != null && claim.winner().isPresent());
    }
}
