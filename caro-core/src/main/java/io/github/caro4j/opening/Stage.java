package io.github.caro4j.opening;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Restriction;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A place in an opening, and the machine that reads a rule's table.
 *
 * @param steps those that are left; none once the opening is through
 * @param lastActor who acted to get here
 * @param declared the number of offers, once it is known
 */
record Stage(Game game, List<Step> steps, Seat seatOfX, Seat lastActor, int declared, List<Cell> offers) {
    static Stage start(OpeningRule rule, Game game) {
        return new Stage(game, rule.steps, Seat.FIRST, Seat.FIRST, 0, List.of());
    }

    /** A short win rule or a small board can end the game early. */
    boolean isThrough() {
        return steps.isEmpty() || game.board().isOver();
    }

    Seat seatOf(Side side) {
        return side == Side.X ? seatOfX : seatOfX.other();
    }

    /** The opening must have a step left. */
    Seat actor() {
        return switch (steps.get(0).actor()) {
            case HOLDER_OF_COLOUR_TO_MOVE -> seatOf(game.board().sideToMove());
            case AS_BEFORE -> lastActor;
            case OTHER_THAN_BEFORE -> lastActor.other();
        };
    }

    /** The lists of steps that the actor may start on. */
    private Stream<List<Step>> branches() {
        return Stream.of(steps, steps.get(0).instead()).filter(branch -> !branch.isEmpty());
    }

    List<SeatAction> legalActions() {
        boolean safe = hasRoomForAnything();
        return branches()
                .flatMap(branch -> options(branch.get(0))
                        .filter(action -> safe || after(branch, action).canGoThrough()))
                .collect(Collectors.toList());
    }

    /** The actions that a step itself allows, some of which may lead to a dead end. */
    private Stream<SeatAction> options(Step step) {
        return switch (step.kind()) {
            case PLACE -> legalCells().filter(cell -> isWithin(step, cell)).map(SeatAction.Place::new);
            case TAKE -> Stream.of(Side.values()).map(SeatAction.Take::new);
            case DECLARE -> IntStream.rangeClosed(1, step.amount()).mapToObj(SeatAction.Declare::new);
            case OFFER -> {
                Set<Cell> taken = new StoneSymmetry(game.board()).imagesOf(offers);
                yield legalCells().filter(cell -> !taken.contains(cell)).map(SeatAction.Offer::new);
            }
            case PICK -> offers.stream().map(SeatAction.Place::new);
        };
    }

    /** Lazy, since a search for a way through nearly always takes the first. */
    private Stream<Cell> legalCells() {
        int size = game.board().width();
        return IntStream.range(0, size * size)
                .mapToObj(i -> new Cell(i % size, i / size))
                .filter(game.board()::isLegal);
    }

    private boolean isWithin(Step step, Cell cell) {
        int centre = game.board().width() / 2;
        return Math.max(Math.abs(cell.x() - centre), Math.abs(cell.y() - centre)) <= step.amount();
    }

    /** No foul can be made with five stones, and on such a board twenty offers always fit. */
    private boolean hasRoomForAnything() {
        return game.board().width() >= 15
                && List.of(Restriction.renjuFouls(), Restriction.noDoubleThree())
                        .containsAll(game.board().rules().restrictions());
    }

    /** Whether some actions lead to the end of the opening. A small board or a restriction can leave too few cells. */
    boolean canGoThrough() {
        if (isThrough() || steps.stream().noneMatch(step -> step.isTiedToCentre() || step.kind() == Step.Kind.OFFER)) {
            return true;
        }
        return branches()
                .anyMatch(branch -> branch.get(0).kind() == Step.Kind.OFFER
                        ? hasEnoughToOffer(branch.get(0))
                        : options(branch.get(0))
                                .anyMatch(action -> after(branch, action).canGoThrough()));
    }

    /** An offer rules out its images and nothing else, so it does not matter which are tried. */
    private boolean hasEnoughToOffer(Step step) {
        StoneSymmetry symmetry = new StoneSymmetry(game.board());
        List<Cell> chosen = new ArrayList<>(offers);
        for (Iterator<Cell> cells = legalCells().iterator(); chosen.size() < offersWanted(step) && cells.hasNext(); ) {
            Cell cell = cells.next();
            if (!symmetry.twinAmong(chosen, cell).isPresent()) {
                chosen.add(cell);
            }
        }
        return chosen.size() == offersWanted(step);
    }

    private int offersWanted(Step step) {
        return step.amount() == Step.AS_DECLARED ? declared : step.amount();
    }

    /** Throws unless the action is legal. */
    Stage apply(SeatAction action) {
        List<Step> branch = branches()
                .filter(steps -> steps.get(0).isAnsweredBy(action))
                .findFirst()
                .orElseThrow(() -> refusal(action, ""));
        if (options(branch.get(0)).noneMatch(action::equals)) {
            throw refusal(action, whyNot(action));
        }
        Stage next = after(branch, action);
        if (!next.canGoThrough()) {
            throw refusal(action, "it leaves too few cells to finish the opening; ");
        }
        return next;
    }

    /** Where the board refuses the cell, its own exception is thrown. */
    private String whyNot(SeatAction action) {
        if (action instanceof SeatAction.Offer offer) {
            game.play(offer.cell());
            Cell twin = new StoneSymmetry(game.board())
                    .twinAmong(offers, offer.cell())
                    .get();
            return twin.equals(offer.cell())
                    ? "it is on offer already; "
                    : "it is symmetric to the offer " + twin + "; ";
        } else if (action instanceof SeatAction.Place place) {
            game.play(place.cell());
        }
        return "";
    }

    private IllegalArgumentException refusal(SeatAction action, String why) {
        return new IllegalArgumentException(action + " is not allowed: " + why + duty());
    }

    /** Who must do what. */
    String duty() {
        return actor() + " must "
                + branches().map(branch -> task(branch.get(0))).collect(Collectors.joining(" or "));
    }

    private String task(Step step) {
        Cell centre = new Cell(game.board().width() / 2, game.board().height() / 2);
        return switch (step.kind()) {
            case PLACE ->
                "place stone " + (game.ply() + 1) + " (" + game.board().sideToMove() + ")"
                        + (!step.isTiedToCentre()
                                ? ""
                                : step.square() == 1
                                        ? " on " + centre
                                        : " within the " + step.square() + "x" + step.square() + " square around "
                                                + centre);
            case TAKE -> "take a colour (take=x, take=o)";
            case DECLARE -> "declare how many fifth moves will be offered (declare=1 to declare=" + step.amount() + ")";
            case OFFER -> "offer fifth move " + (offers.size() + 1) + " of " + offersWanted(step) + " (offer=CELL)";
            case PICK -> "pick one of the offers " + offers;
        };
    }

    private Stage after(List<Step> branch, SeatAction action) {
        Seat actor = actor();
        List<Step> rest = branch.subList(1, branch.size());
        if (action instanceof SeatAction.Take take) {
            return new Stage(game, rest, take.side() == Side.X ? actor : actor.other(), actor, declared, offers);
        } else if (action instanceof SeatAction.Declare declare) {
            return new Stage(game, rest, seatOfX, actor, declare.offers(), offers);
        } else if (action instanceof SeatAction.Offer offer) {
            List<Cell> more = new ArrayList<>(offers);
            more.add(offer.cell());
            return new Stage(
                    game,
                    more.size() < offersWanted(branch.get(0)) ? branch : rest,
                    seatOfX,
                    actor,
                    declared,
                    List.copyOf(more));
        }
        return new Stage(game.play(((SeatAction.Place) action).cell()), rest, seatOfX, actor, declared, List.of());
    }
}
