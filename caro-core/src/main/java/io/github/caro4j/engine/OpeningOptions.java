package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.engine.internal.pattern.Patterns;
import io.github.caro4j.opening.Duty;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The legal actions of the seat to act, with queries that tell which step of the opening is due. */
final class OpeningOptions {
    final SeatedGame game;
    final Board board;
    private final List<SeatAction> actions;

    OpeningOptions(SeatedGame game) {
        this.game = requireNonNull(game, "game is null");
        board = game.game().board();
        game.game().outcome().ifPresent(outcome -> {
            throw new IllegalArgumentException("there is nothing to do: the game is over (" + outcome + ")");
        });
        actions = game.isOpening() ? game.legalActions() : List.of();
    }

    /** Tells whether an action of this kind is legal. After the opening, the answer is always false. */
    boolean has(Class<? extends SeatAction> kind) {
        return actions.stream().anyMatch(kind::isInstance);
    }

    /** Tells whether the seat must offer fifth moves, and cannot avoid that by taking a colour. */
    boolean mustOffer() {
        return has(SeatAction.Offer.class) && !has(SeatAction.Take.class);
    }

    /** Returns the largest number of offers that may be declared. The legal declarations run from 1 to this number. */
    int mostToDeclare() {
        return actions.size();
    }

    /** Returns the cells on which a stone may be placed or offered. No step of an opening allows both. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (SeatAction action : actions) {
            if (action instanceof SeatAction.Place place) {
                cells.add(place.cell());
            } else if (action instanceof SeatAction.Offer offer) {
                cells.add(offer.cell());
            }
        }
        return cells;
    }

    /** Returns the action that offers or places a stone on the cell, whichever is due. */
    SeatAction on(Cell cell) {
        return has(SeatAction.Offer.class) ? new SeatAction.Offer(cell) : new SeatAction.Place(cell);
    }

    /** Returns the options of the seat that acts after this action, or nothing if the action ends the opening. */
    Optional<OpeningOptions> after(SeatAction action) {
        return Optional.of(game.apply(action)).filter(SeatedGame::isOpening).map(OpeningOptions::new);
    }

    /** Returns the action that takes the better colour, given a value for the side to move. */
    SeatAction take(int value) {
        return new SeatAction.Take(
                value >= 0 ? board.sideToMove() : board.sideToMove().opponent());
    }

    /** Orders cells by their distance from a target, the nearest first. */
    static Comparator<Cell> nearestTo(Cell target) {
        return Comparator.comparingDouble(
                cell -> Math.pow(cell.x() - target.x(), 2) + Math.pow(cell.y() - target.y(), 2));
    }

    /** The default implementation of {@link Bot#act}, for a bot that only knows how to choose a move. */
    SeatAction defaultAction(Bot bot, Limits limits) {
        if (has(SeatAction.Take.class)) {
            return take(evaluate(board));
        } else if (has(SeatAction.Declare.class)) {
            return new SeatAction.Declare(1);
        } else if (game.duty() == Duty.PICK) {
            return on(Collections.max(cells(), Comparator.comparingInt(cell -> evaluate(board.play(cell)))));
        }
        Cell preferred = requireNonNull(bot.choose(board, limits), "the bot chose null");
        return on(game.isOpening() ? Collections.min(cells(), nearestTo(preferred)) : preferred);
    }

    /** A user's bot may play rules that the engine cannot evaluate. Every position then counts as even. */
    private static int evaluate(Board board) {
        return Patterns.canPlay(board.rules()) ? Evaluation.of(board) : 0;
    }
}
