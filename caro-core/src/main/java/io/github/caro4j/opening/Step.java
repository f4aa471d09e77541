package io.github.caro4j.opening;

import java.util.List;

/**
 * One line in the table of an opening rule.
 *
 * @param amount for a stone, how far from the centre it may be; for a declaration, the most that may be declared; for
 *     offers, how many
 * @param instead the steps that the actor may start on in place of this one and all after it
 */
record Step(Duty kind, Actor actor, int amount, List<Step> instead) {

    enum Actor {
        HOLDER_OF_COLOUR_TO_MOVE,
        AS_BEFORE,
        OTHER_THAN_BEFORE
    }

    static final int ANYWHERE = Integer.MAX_VALUE;
    static final int AS_DECLARED = 0;

    static final Step STONE = new Step(Duty.PLACE, Actor.HOLDER_OF_COLOUR_TO_MOVE, ANYWHERE, List.of());
    static final Step ANOTHER_STONE = new Step(Duty.PLACE, Actor.AS_BEFORE, ANYWHERE, List.of());
    static final Step MAY_SWAP = new Step(Duty.CHOOSE_COLOUR, Actor.OTHER_THAN_BEFORE, 0, List.of());
    static final Step PICK = new Step(Duty.PICK, Actor.OTHER_THAN_BEFORE, 0, List.of());

    static Step declareUpTo(int most) {
        return new Step(Duty.DECLARE, Actor.AS_BEFORE, most, List.of());
    }

    static Step offer(int count) {
        return new Step(Duty.OFFER, Actor.HOLDER_OF_COLOUR_TO_MOVE, count, List.of());
    }

    /** This stone, within a square of that side around the centre. */
    Step within(int side) {
        return new Step(kind, actor, side / 2, instead);
    }

    Step or(Step... others) {
        return new Step(kind, actor, amount, List.of(others));
    }

    boolean isTiedToCentre() {
        return kind == Duty.PLACE && amount != ANYWHERE;
    }

    /** The side of the square that a stone is tied to. */
    int square() {
        return 2 * amount + 1;
    }

    boolean isAnsweredBy(SeatAction action) {
        return switch (kind) {
            case PLACE, PICK -> action instanceof SeatAction.Place;
            case CHOOSE_COLOUR -> action instanceof SeatAction.Take;
            case DECLARE -> action instanceof SeatAction.Declare;
            case OFFER -> action instanceof SeatAction.Offer;
            case NONE -> false;
        };
    }
}
