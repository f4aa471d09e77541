package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;

/** Anything that chooses moves: an {@link Engine}, another program, or a few lines of your own. */
@FunctionalInterface
public interface Bot {
    /**
     * {@return a legal move for the side to move}
     *
     * @param board a game that is not over
     * @param limits how long to think; a bot should return promptly when its thread is interrupted
     */
    Cell choose(Board board, Limits limits);

    /**
     * {@return a legal action for the seat to act} By default a bot takes the colour that {@link Evaluation} prefers,
     * declares the fewest offers, picks the offer that is worst for the opponent, and never passes. It asks
     * {@link #choose} for its stones and offers, and takes the nearest legal cell where the opening does not allow that
     * one. That is legal play and no more: a bot that is to open well overrides this.
     *
     * @param game a game that is not over
     * @param limits how long to think about this one action
     * @throws IllegalArgumentException if the game is over
     * @since 1.1
     */
    default SeatAction act(SeatedGame game, Limits limits) {
        return PlainOpenings.act(this, new OpeningOptions(game), requireNonNull(limits, "limits is null"));
    }
}
