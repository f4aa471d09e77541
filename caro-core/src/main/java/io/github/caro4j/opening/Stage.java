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
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The state of an opening between two actions. This class interprets the {@link Step}s of every {@link OpeningRule}.
 *
 * <p>An action is legal if its step allows it and the opening can still be finished afterwards. An action that fails
 * only the second test is a <i>dead end</i>. For example, on a 5x5 board a stone may leave too few different cells for
 * the declared number of offers.
 *
 * @param game the stones that have been placed so far
 * @param steps the steps that remain; empty once the opening is finished
 * @param seatOfX the seat that holds X now
 * @param lastActor the seat that made the previous action
 * @param declared the number of offers that was declared or that the rule fixes, or 0 while it is not known
 * @param offers the fifth moves that are on offer
 * @param safe true if no action can be a dead end, so that the search for dead ends can be skipped
 */
record Stage(Game game, List<Step> steps, Seat seatOfX, Seat lastActor, int declared, List<Cell> offers, boolean safe) {
    static Stage start(OpeningRule rule, Game game) {
        boolean safe = !canRunOutOfCells(rule.steps) || alwaysHasEnoughCells(game.board());
        int fixedOffers = rule.steps.stream()
                .mapToInt(step -> step.kind() == Duty.OFFER ? step.amount() : 0)
                .sum();
        return new Stage(game, rule.steps, Seat.FIRST, Seat.FIRST, fixedOffers, List.of(), safe);
    }

    Seat seatOf(Side side) {
        return side == Side.X ? seatOfX : seatOfX.other();
    }

    /** Returns the seat that must act. At least one step must remain. */
    Seat actor() {
        return switch (steps.get(0).actor()) {
            case HOLDER_OF_COLOUR_TO_MOVE -> seatOf(game.board().sideToMove());
            case PREVIOUS_ACTOR -> lastActor;
            case OPPONENT_OF_PREVIOUS_ACTOR -> lastActor.other();
        };
    }

    /** Returns the ways in which the opening can go on: the remaining steps, and their alternative if there is one. */
    private Stream<List<Step>> branches() {
        return Stream.of(steps, steps.get(0).instead()).filter(branch -> !branch.isEmpty());
    }

    List<SeatAction> legalActions() {
        return branches()
                .flatMap(branch -> options(branch.get(0))
                        .filter(action -> safe || after(branch, action).canFinish()))
                .collect(Collectors.toList());
    }

    /** Returns the actions that a step allows, including any dead ends. */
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
     * Returns the legal cells that are at most {@code reach} columns and rows from the centre. The stream is lazy,
     * because {@link #canFinish} nearly always succeeds with the first cell.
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

    /**
     * A board of at least 15x15 without walls always has room for twenty offers. The two restrictions that are accepted
     * here forbid only fouls, and no foul can be made within the first five moves.
     */
    private static boolean alwaysHasEnoughCells(Board board) {
        return Math.min(board.width(), board.height()) >= 15
                && List.of(Restriction.renjuFouls(), Restriction.noDoubleThree())
                        .containsAll(board.rules().restrictions())
                && board.cells(Mark.WALL).isEmpty();
    }

    private static boolean canRunOutOfCells(List<Step> steps) {
        return steps.stream().anyMatch(step -> step.isTiedToCentre() || step.kind() == Duty.OFFER);
    }

    /**
     * Returns whether some series of actions finishes the opening. A small board or a restriction can leave too few
     * cells. A game that has already ended on the board, as it can under a rule with short runs, counts as finished.
     */
    boolean canFinish() {
        if (safe || game.board().isOver() || !canRunOutOfCells(steps)) {
            return true;
        }
        return branches()
                .anyMatch(branch -> branch.get(0).kind() == Duty.OFFER
                        ? hasEnoughToOffer(branch.get(0))
                        : options(branch.get(0))
                                .anyMatch(action -> after(branch, action).canFinish()));
    }

    /**
     * Returns whether enough different cells are left for the offers. Taking the cells in any order gives the same
     * count, because an offer rules out only the cells that are symmetric to it.
     */
    private boolean hasEnoughToOffer(Step step) {
        StoneSymmetry symmetry = new StoneSymmetry(game.board());
        Set<Cell> taken = new HashSet<>(symmetry.imagesOf(offers));
        int missing = offersWanted(step) - offers.size();
        for (Iterator<Cell> cells = legalCells(Step.ANYWHERE).iterator(); missing > 0 && cells.hasNext(); ) {
            missing -= taken.addAll(symmetry.imagesOf(List.of(cells.next()))) ? 1 : 0;
        }
        return missing == 0;
    }

    private int offersWanted(Step step) {
        return step.amount() == Step.AS_DECLARED ? declared : step.amount();
    }

    /** Returns how many stones the actor must place one after another. The current step must be a stone. */
    int stonesDue() {
        int due = 1;
        while (due < steps.size()
                && steps.get(due).kind() == Duty.PLACE
                && steps.get(due).actor() == Step.Actor.PREVIOUS_ACTOR) {
            due++;
        }
        return due;
    }

    /** Returns how many more offers are needed, or 0 if the current step is not an offer. */
    int offersDue() {
        return steps.get(0).kind() == Duty.OFFER ? offersWanted(steps.get(0)) - offers.size() : 0;
    }

    /** Returns the branch whose first step takes this kind of action, or an empty list if no branch does. */
    private List<Step> branchOf(SeatAction action) {
        List<Step> instead = steps.get(0).instead();
        return steps.get(0).accepts(action)
                ? steps
                : !instead.isEmpty() && instead.get(0).accepts(action) ? instead : List.of();
    }

    Optional<Refusal> refusal(SeatAction action) {
        List<Step> branch = branchOf(action);
        Optional<Refusal> ofStep =
                branch.isEmpty() ? Optional.of(Refusal.WRONG_ACTION) : refusal(branch.get(0), action);
        return ofStep.isPresent() || safe || after(branch, action).canFinish() ? ofStep : Optional.of(Refusal.DEAD_END);
    }

    private Optional<Refusal> refusal(Step step, SeatAction action) {
        if (action instanceof SeatAction.Declare declare) {
            return unless(declare.offers() >= 1 && declare.offers() <= step.amount(), Refusal.WRONG_ACTION);
        } else if (action instanceof SeatAction.Offer offer) {
            Optional<Refusal> illegal = game.refusal(offer.cell());
            return illegal.isPresent() ? illegal : equivalentOffer(offer.cell()).map(any -> Refusal.SYMMETRIC_OFFER);
        } else if (action instanceof SeatAction.Place place) {
            Optional<Refusal> illegal = game.refusal(place.cell());
            Optional<Refusal> misplaced = step.kind() == Duty.PICK
                    ? unless(offers.contains(place.cell()), Refusal.WRONG_ACTION)
                    : unless(isWithin(step, place.cell()), Refusal.OUTSIDE_SQUARE);
            return illegal.isPresent() ? illegal : misplaced;
        }
        return Optional.empty();
    }

    private static Optional<Refusal> unless(boolean allowed, Refusal refusal) {
        return allowed ? Optional.empty() : Optional.of(refusal);
    }

    /** Finds an earlier offer that is equal or symmetric to the cell. */
    private Optional<Cell> equivalentOffer(Cell cell) {
        Set<Cell> images = offers.isEmpty() ? Set.of() : new StoneSymmetry(game.board()).imagesOf(List.of(cell));
        return offers.stream().filter(images::contains).findFirst();
    }

    /** Returns the stage after the action, and throws a {@link RefusedException} if the action is not legal. */
    Stage apply(SeatAction action) {
        Optional<Refusal> refusal = refusal(action);
        if (refusal.isPresent()) {
            throw new RefusedException(
                    refusal.get(), action + " is not allowed: " + explain(action, refusal.get()) + describeDuty());
        }
        return after(branchOf(action), action);
    }

    private String explain(SeatAction action, Refusal refusal) {
        if (refusal == Refusal.DEAD_END || refusal == Refusal.WRONG_ACTION) {
            return refusal == Refusal.DEAD_END ? "it leaves too few cells to finish the opening; " : "";
        }
        Cell cell = action instanceof SeatAction.Offer offer ? offer.cell() : ((SeatAction.Place) action).cell();
        // If the board itself refuses the cell, this throws an IllegalMoveException with the board's own explanation.
        game.play(cell);
        return offers.contains(cell)
                ? "it is on offer already; "
                : equivalentOffer(cell)
                        .map(offer -> "it is symmetric to the offer " + offer + "; ")
                        .orElse("");
    }

    /** Says who must do what, for an error message. */
    String describeDuty() {
        return actor() + " must "
                + branches().map(branch -> describeStep(branch.get(0))).collect(Collectors.joining(" or "));
    }

    private String describeStep(Step step) {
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

    /** Returns the stage after an action that starts the given branch. The action is not checked. */
    private Stage after(List<Step> branch, SeatAction action) {
        Seat actor = actor();
        List<Step> rest = branch.subList(1, branch.size());
        if (action instanceof SeatAction.Take take) {
            return new Stage(game, rest, take.side() == Side.X ? actor : actor.other(), actor, declared, offers, safe);
        } else if (action instanceof SeatAction.Declare declare) {
            return new Stage(game, rest, seatOfX, actor, declare.offers(), offers, safe);
        } else if (action instanceof SeatAction.Offer offer) {
            List<Cell> more = new ArrayList<>(offers);
            more.add(offer.cell());
            int wanted = offersWanted(branch.get(0));
            return new Stage(
                    game, more.size() < wanted ? branch : rest, seatOfX, actor, wanted, List.copyOf(more), safe);
        }
        return new Stage(
                game.play(((SeatAction.Place) action).cell()), rest, seatOfX, actor, declared, List.of(), safe);
    }
}
