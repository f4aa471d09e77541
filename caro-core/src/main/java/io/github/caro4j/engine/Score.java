package io.github.caro4j.engine;

import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.search.Values;
import io.github.caro4j.engine.internal.search.WinRateModel;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How good a position is: an estimate, or a forced win. An immutable value. */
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
     * {@return the value for the side to move, on the scale of {@link Evaluation}} A forced win is above every
     * estimate, and higher the sooner it comes.
     */
    public int points() {
        return value;
    }

    /**
     * {@return the side for which the search found a forced win, if any} The search leaves out defences far from every
     * line in play; for a proof against all of them, ask the {@link Solver}.
     */
    public Optional<Side> forcedWinner() {
        return Values.isDecided(value) ? Optional.of(value > 0 ? mover : mover.opponent()) : Optional.empty();
    }

    /**
     * {@return the moves of both sides until the forced win, its last included; empty for an estimate} A shorter win
     * may exist.
     */
    public OptionalInt plies() {
        return Values.isDecided(value) ? OptionalInt.of(Values.WIN - Math.abs(value)) : OptionalInt.empty();
    }

    /**
     * {@return the score that the side to move can expect, from 0 for a loss to 1 for a win, with a draw as a half} It
     * is calibrated on games of {@code MASTER} against itself, and is 0 or 1 only for a forced win. The same points are
     * worth less under Caro, where more games are drawn.
     *
     * @since 1.1
     */
    public double winChance() {
        return chances.of(value);
    }

    @Override
    @SuppressWarnings("exports")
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

    /** {@return such as {@code +120} or {@code X wins in 7}} The wording may change. */
    @Override
    public String toString() {
        return forcedWinner()
                .map(side -> side + " wins in " + plies().getAsInt())
                .orElse((value > 0 ? "+" : "") + value);
    }
}
