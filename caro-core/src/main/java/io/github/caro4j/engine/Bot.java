package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;

/** Anything that chooses moves. A bot can be an {@link Engine}, another program, or a lambda of your own. */
@FunctionalInterface
public interface Bot {
    /**
     * {@return a legal move for the side to move}
     *
     * @param board the position of a game that is not over
     * @param limits how long to think; a bot should return promptly when its thread is interrupted
     */
    Cell choose(Board board, Limits limits);

    /**
     * {@return a legal action for the seat to act} The default implementation makes sure that any bot can play any
     * opening legally, but it does not play openings well. It takes the colour that {@link Evaluation} prefers,
     * declares one offer, picks the offer that is worst for the opponent, and never passes. It asks {@link #choose}
     * where to place or offer a stone. If the opening does not allow that cell, it uses the nearest cell that is
     * allowed.
     *
     * @param game a game that is not over
     * @param limits how long to think about this one action
     * @throws IllegalArgumentException if the game is over
     * @since 1.1
     */
    default SeatAction act(SeatedGame game, Limits limits) {
        return new OpeningOptions(game).defaultAction(this, requireNonNull(limits, "limits is null"));
    }
}
