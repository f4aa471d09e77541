package io.github.caro4j.opening;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Refusal;
import io.github.caro4j.RefusedException;
import io.github.caro4j.Restriction;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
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
 * @param roomy whether no action can lead to a dead end
 */
record Stage(
        Game game, List<Step> steps, Seat seatOfX, Seat lastActor, int declared, List<Cell> offers, boolean roomy) {
    static Stage start(OpeningRule rule, Game game) {
        boolean roomy = !needsRoom(rule.steps) || hasRoomForAnything(game.board());
        return new Stage(game, rule.steps, Seat.FIRST, Seat.FIRST, 0, List.of(), roomy);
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
        return branches()
                .flatMap(branch -> options(branch.get(0))
                        .filter(action -> roomy || after(branch, action).canGoThrough()))
                .collect(Collectors.toList());
    }

    /** The actions that a step itself allows, some of which may lead to a dead end. */
    private Stream<SeatAction> options(Step step) {
        return switch (step.kind()) {
            case PLACE -> legalCells(step.amount()).map(SeatAction.Place::new);
            case CHOOSE_COLOUR -> Stream.of(Side.values()).map(SeatAction.Take::new);
            case DECLARE -> IntStream.rangeClosed(1, step.amount()).mapToObj(SeatAction.Declare::new);
            case OFFER -> {
                Set<Cell> taken = new StoneSymmetry(game.board()).imagesOf(offers);
                yield legalCells(Step.ANYWHERE)
                        .filter(cell -> !taken.contains(cell))
                        .map(SeatAction.Offer::new);
            }
            case PICK -> offers.stream().map(SeatAction.Place::new);
            case NONE -> Stream.empty();
        };
    }

    /**
     * Those within so many steps of the centre. Lazy, since a search for a way through nearly always takes the first.
     */
    private Stream<Cell> legalCells(int reach) {
        Board board = game.board();
        Cell centre = centre();
        int left = Math.max(0, centre.x() - reach);
        int top = Math.max(0, centre.y() - reach);
        int columns = (int) Math.min(board.width(), 1L + centre.x() + reach) - left;
        int rows = (int) Math.min(board.height(), 1L + centre.y() + reach) - top;
        return IntStream.range(0, columns * rows)
                .mapToObj(i -> new Cell(left + i % columns, top + i / columns))
                .filter(board::isLegal);
    }

    private Cell centre() {
        return new Cell(game.board().width() / 2, game.board().height() / 2);
    }

    private boolean isWithin(Step step, Cell cell) {
        return Math.max(Math.abs(cell.x() - centre().x()), Math.abs(cell.y() - centre().y())) <= step.amount();
    }

    /** No foul can be made with five stones, and on such a board twenty offers always fit. */
    private static boolean hasRoomForAnything(Board board) {
        return Math.min(board.width(), board.height()) >= 15
                && List.of(Restriction.renjuFouls(), Restriction.noDoubleThree())
                        .containsAll(board.rules().restrictions())
                && board.cells(Mark.WALL).isEmpty();
    }

    private static boolean needsRoom(List<Step> steps) {
        return steps.stream().anyMatch(step -> step.isTiedToCentre() || step.kind() == Duty.OFFER);
    }

    /** Whether some actions lead to the end of the opening. A small board or a restriction can leave too few cells. */
    boolean canGoThrough() {
        if (roomy || game.board().isOver() || !needsRoom(steps)) {
            return true;
        }
        return branches()
                .anyMatch(branch -> branch.get(0).kind() == Duty.OFFER
                        ? hasEnoughToOffer(branch.get(0))
                        : options(branch.get(0))
                                .anyMatch(action -> after(branch, action).canGoThrough()));
    }

    /** An offer rules out its images and nothing else, so it does not matter which are tried. */
    private boolean hasEnoughToOffer(Step step) {
        StoneSymmetry symmetry = new StoneSymmetry(game.board());
        List<Cell> chosen = new ArrayList<>(offers);
        for (Iterator<Cell> cells = legalCells(Step.ANYWHERE).iterator();
                chosen.size() < offersWanted(step) && cells.hasNext(); ) {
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

    /** Zero unless an offer is due. */
    int offersDue() {
        return steps.get(0).kind() == Duty.OFFER ? offersWanted(steps.get(0)) - offers.size() : 0;
    }

    /** The steps that the action starts on; none if it is of another kind. */
    private List<Step> branchOf(SeatAction action) {
        List<Step> instead = steps.get(0).instead();
        return steps.get(0).isAnsweredBy(action)
                ? steps
                : !instead.isEmpty() && instead.get(0).isAnsweredBy(action) ? instead : List.of();
    }

    Optional<Refusal> refusal(SeatAction action) {
        List<Step> branch = branchOf(action);
        Optional<Refusal> ofStep =
                branch.isEmpty() ? Optional.of(Refusal.WRONG_ACTION) : refusal(branch.get(0), action);
        return ofStep.isPresent() || roomy || after(branch, action).canGoThrough()
                ? ofStep
                : Optional.of(Refusal.DEAD_END);
    }

    private Optional<Refusal> refusal(Step step, SeatAction action) {
        if (action instanceof SeatAction.Declare declare) {
            return unless(declare.offers() >= 1 && declare.offers() <= step.amount(), Refusal.WRONG_ACTION);
        } else if (action instanceof SeatAction.Offer offer) {
            Optional<Refusal> illegal = game.refusal(offer.cell());
            return illegal.isPresent() ? illegal : unless(!twinOf(offer.cell()).isPresent(), Refusal.SYMMETRIC_OFFER);
        } else if (action instanceof SeatAction.Place place) {
            Optional<Refusal> illegal = game.refusal(place.cell());
            if (illegal.isPresent()) {
                return illegal;
            }
            return step.kind() == Duty.PICK
                    ? unless(offers.contains(place.cell()), Refusal.WRONG_ACTION)
                    : unless(isWithin(step, place.cell()), Refusal.OUTSIDE_SQUARE);
        }
        return Optional.empty();
    }

    private static Optional<Refusal> unless(boolean allowed, Refusal refusal) {
        return allowed ? Optional.empty() : Optional.of(refusal);
    }

    private Optional<Cell> twinOf(Cell cell) {
        return offers.isEmpty() ? Optional.empty() : new StoneSymmetry(game.board()).twinAmong(offers, cell);
    }

    /** Throws unless the action is legal. Where the board refuses the cell, its own exception is thrown. */
    Stage apply(SeatAction action) {
        Optional<Refusal> refusal = refusal(action);
        if (refusal.isPresent()) {
            throw new RefusedException(
                    refusal.get(), action + " is not allowed: " + whyNot(action, refusal.get()) + duty());
        }
        return after(branchOf(action), action);
    }

    private String whyNot(SeatAction action, Refusal refusal) {
        if (refusal == Refusal.DEAD_END || refusal == Refusal.WRONG_ACTION) {
            return refusal == Refusal.DEAD_END ? "it leaves too few cells to finish the opening; " : "";
        }
        Cell cell = action instanceof SeatAction.Offer offer ? offer.cell() : ((SeatAction.Place) action).cell();
        game.play(cell);
        return twinOf(cell)
                .map(twin ->
                        twin.equals(cell) ? "it is on offer already; " : "it is symmetric to the offer " + twin + "; ")
                .orElse("");
    }

    /** Who must do what. */
    String duty() {
        return actor() + " must "
                + branches().map(branch -> task(branch.get(0))).collect(Collectors.joining(" or "));
    }

    private String task(Step step) {
        String square =
                step.square() == 1 ? " on " : " within the " + step.square() + "x" + step.square() + " square around ";
        String where = step.isTiedToCentre() ? square + centre() : "";
        return switch (step.kind()) {
            case PLACE ->
                "place stone " + (game.ply() + 1) + " (" + game.board().sideToMove() + ")" + where;
            case CHOOSE_COLOUR -> "take a colour (take=x, take=o)";
            case DECLARE -> "declare how many fifth moves will be offered (declare=1 to declare=" + step.amount() + ")";
            case OFFER -> "offer fifth move " + (offers.size() + 1) + " of " + offersWanted(step) + " (offer=CELL)";
            case PICK -> "pick one of the offers " + offers;
            case NONE -> "do nothing";
        };
    }

    private Stage after(List<Step> branch, SeatAction action) {
        Seat actor = actor();
        List<Step> rest = branch.subList(1, branch.size());
        if (action instanceof SeatAction.Take take) {
            return new Stage(game, rest, take.side() == Side.X ? actor : actor.other(), actor, declared, offers, roomy);
        } else if (action instanceof SeatAction.Declare declare) {
            return new Stage(game, rest, seatOfX, actor, declare.offers(), offers, roomy);
        } else if (action instanceof SeatAction.Offer offer) {
            List<Cell> more = new ArrayList<>(offers);
            more.add(offer.cell());
            List<Step> next = more.size() < offersWanted(branch.get(0)) ? branch : rest;
            return new Stage(game, next, seatOfX, actor, declared, List.copyOf(more), roomy);
        }
        return new Stage(
                game.play(((SeatAction.Place) action).cell()), rest, seatOfX, actor, declared, List.of(), roomy);
    }
}
