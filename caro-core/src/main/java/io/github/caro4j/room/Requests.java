package io.github.caro4j.room;

import io.github.caro4j.opening.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The open requests of a room, and the requests that may not be repeated yet.
 *
 * @param draw the seat whose offer of a draw is open, or null
 * @param takeBack the seat whose request for a take-back is open, or null
 * @param asked one {@link #bit} for each request that a seat has made and may not make again yet
 */
record Requests(@Nullable Seat draw, @Nullable Seat takeBack, int asked) {
    static final Requests NONE = new Requests(null, null, 0);
    private static final int TAKE_BACKS = bit(Seat.FIRST, Request.TAKE_BACK) | bit(Seat.SECOND, Request.TAKE_BACK);

    private static int bit(Seat seat, Request request) {
        return (request == Request.DRAW ? 1 : 2) << (seat == Seat.FIRST ? 0 : 2);
    }

    @Nullable
    Seat by(Request request) {
        return request == Request.DRAW ? draw : takeBack;
    }

    boolean hasAsked(Seat seat, Request request) {
        return (asked & bit(seat, request)) != 0;
    }

    /** Opens the request for a seat, or closes it if the seat is null. */
    Requests with(Request request, @Nullable Seat seat) {
        return request == Request.DRAW ? new Requests(seat, takeBack, asked) : new Requests(draw, seat, asked);
    }

    Requests withAsked(Seat seat, Request request) {
        return new Requests(draw, takeBack, asked | bit(seat, request));
    }

    /** An action turns down the other seat's offer of a draw, but the actor's own offer stays open. */
    Requests afterActionOf(Seat seat) {
        return new Requests(draw == seat ? seat : null, null, asked & ~bit(seat, Request.DRAW) & ~TAKE_BACKS);
    }

    /** A take-back closes any offer of a draw, because that offer was made for another position. */
    Requests afterTakeBack() {
        return new Requests(null, null, asked & ~TAKE_BACKS);
    }
}
