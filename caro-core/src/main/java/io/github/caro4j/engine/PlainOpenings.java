package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.opening.SeatAction;
import java.util.Collections;
import java.util.Comparator;

/** The default implementation of {@link Bot#act}. It plays openings for a bot that only knows how to choose a move. */
final class PlainOpenings {
    private PlainOpenings() {}

    static SeatAction act(Bot bot, OpeningOptions options, Limits limits) {
        Board board = options.board;
        if (options.has(SeatAction.Take.class)) {
            return options.take(value(board));
        } else if (options.has(SeatAction.Declare.class)) {
            return new SeatAction.Declare(1);
        } else if (options.isPick()) {
            return options.on(
                    Collections.max(options.cells(), Comparator.comparingInt(cell -> value(board.play(cell)))));
        }
        Cell wish = requireNonNull(bot.choose(board, limits), "the bot chose null");
        return options.on(
                options.game.isOpening() ? Collections.min(options.cells(), OpeningOptions.nearestTo(wish)) : wish);
    }

    /** A user's bot may play rules that the engine cannot evaluate. Every position then counts as even. */
    private static int value(Board board) {
        return Patterns.canPlay(board.rules()) ? Evaluation.of(board) : 0;
    }
}
