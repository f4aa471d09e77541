package io.github.caro4j.opening;

import java.util.List;

/**
 * One step of an {@link OpeningRule}, such as "place a stone within the central 3x3 square".
 *
 * @param kind what must be done
 * @param actor who must do it
 * @param amount for a stone, its greatest distance from the centre; for a declaration, the greatest number that may be
 *     declared; for offers, how many are needed
 * @param instead an alternative that the actor may choose, which replaces this step and all later steps; empty if there
 *     is none
 */
record Step(Duty kind, Actor actor, int amount, List<Step> instead) {

    enum Actor {
        HOLDER_OF_COLOUR_TO_MOVE,
        PREVIOUS_ACTOR,
        OPPONENT_OF_PREVIOUS_ACTOR
    }

    /** The amount of a stone that may be placed on any cell. */
    static final int ANYWHERE = Integer.MAX_VALUE;

    /** The amount of an offer step whose number of offers was declared in an earlier step. */
    static final int AS_DECLARED = 0;

    static final Step STONE = new Step(Duty.PLACE, Actor.HOLDER_OF_COLOUR_TO_MOVE, ANYWHERE, List.of());
    static final Step ANOTHER_STONE = new Step(Duty.PLACE, Actor.PREVIOUS_ACTOR, ANYWHERE, List.of());
    static final Step MAY_SWAP = new Step(Duty.CHOOSE_COLOUR, Actor.OPPONENT_OF_PREVIOUS_ACTOR, 0, List.of());
    static final Step PICK = new Step(Duty.PICK, Actor.OPPONENT_OF_PREVIOUS_ACTOR, 0, List.of());

    static Step declareUpTo(int most) {
        return new Step(Duty.DECLARE, Actor.PREVIOUS_ACTOR, most, List.of());
    }

    static Step offer(int count) {
        return new Step(Duty.OFFER, Actor.HOLDER_OF_COLOUR_TO_MOVE, count, List.of());
    }

    /** Returns this step with its stone limited to a central square that is {@code side} cells wide. */
    Step within(int side) {
        return new Step(kind, actor, side / 2, instead);
    }

    Step or(Step... others) {
        return new Step(kind, actor, amount, List.of(others));
    }

    boolean isTiedToCentre() {
        return kind == Duty.PLACE && amount != ANYWHERE;
    }

    /** Returns the width of the central square in which the stone must be placed. */
    int square() {
        return 2 * amount + 1;
    }

    boolean accepts(SeatAction action) {
        return switch (kind) {
            case PLACE, PICK -> action instanceof SeatAction.Place;
            case CHOOSE_COLOUR -> action instanceof SeatAction.Take;
            case DECLARE -> action instanceof SeatAction.Declare;
            case OFFER -> action instanceof SeatAction.Offer;
            case NONE -> false;
        };
    }
}
