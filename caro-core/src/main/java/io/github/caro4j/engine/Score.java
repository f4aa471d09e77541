package io.github.caro4j.engine;

import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.engine.internal.search.WinRateModel;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How good a position is for the side to move. A score is either an estimate or a forced win for one of the sides. This
 * is an immutable value.
 */
public final class Score {
    private final Side mover;
    private final int value;
    private final WinRateModel chances;

    Score(Position position, int value) {
        this.mover = position.sideToMove();
        this.chances = WinRateModel.on(position);
        this.value = value;
    }

    /**
     * {@return the value for the side to move, on the scale of {@link Evaluation}} A forced win has more points than
     * any estimate, and a sooner win has more points than a later win. A forced loss has the same points with a minus
     * sign.
     */
    public int points() {
        return value;
    }

    /**
     * {@return the side for which the search found a forced win, if there is one} The search skips defences that are
     * far from every line in play. For a proof that holds against every defence, use the {@link Solver}.
     */
    public Optional<Side> forcedWinner() {
        return Values.isDecided(value) ? Optional.of(value > 0 ? mover : mover.opponent()) : Optional.empty();
    }

    /**
     * {@return the length of the forced win in plies, including the winning move} The result is empty for an estimate.
     * A shorter win may exist.
     */
    public OptionalInt plies() {
        return Values.isDecided(value) ? OptionalInt.of(Values.WIN - Math.abs(value)) : OptionalInt.empty();
    }

    /**
     * {@return the result that the side to move can expect, from 0 for a loss to 1 for a win} A draw counts as a half.
     * The chance is calibrated on games of {@code MASTER} against itself. It is exactly 0 or 1 only for a forced win.
     * Under Caro the same points give a chance nearer to a half, because more games are drawn.
     *
     * @since 1.1
     */
    public double winChance() {
        return chances.of(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Score that
                && mover == that.mover
                && value == that.value
                && chances.equals(that.chances);
    }

    @Override
    public int hashCode() {
        return value;
    }

    /** {@return a text such as {@code +120} or {@code X wins in 7}} The wording may change. */
    @Override
    public String toString() {
        return forcedWinner()
                .map(side -> side + " wins in " + plies().getAsInt())
                .orElse((value > 0 ? "+" : "") + value);
    }
}
