package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the seat to act may do in a game that is not over, by kind. */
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

    /** Whether there is any such action in the opening. */
    boolean has(Class<? extends SeatAction> kind) {
        return actions.stream().anyMatch(kind::isInstance);
    }

    boolean isPick() {
        return has(SeatAction.Place.class) && !game.offers().isEmpty();
    }

    /** Declarations run from 1 to this. */
    int mostToDeclare() {
        return actions.size();
    }

    /** The cells that may be placed or offered. No step allows both. */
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

    SeatAction on(Cell cell) {
        return has(SeatAction.Offer.class) ? new SeatAction.Offer(cell) : new SeatAction.Place(cell);
    }

    /** The options of whoever acts after this, if that is still in the opening. */
    Optional<OpeningOptions> after(SeatAction action) {
        return Optional.of(game.apply(action)).filter(SeatedGame::isOpening).map(OpeningOptions::new);
    }

    /** The colour that a value for the side to move speaks for. */
    SeatAction take(int value) {
        return new SeatAction.Take(
                value >= 0 ? board.sideToMove() : board.sideToMove().opponent());
    }

    static int squaredDistance(Cell one, Cell other) {
        int dx = one.x() - other.x();
        int dy = one.y() - other.y();
        return dx * dx + dy * dy;
    }
}
