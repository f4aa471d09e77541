package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;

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
}
