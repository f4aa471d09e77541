package io.github.caro4j.room;

import io.github.caro4j.opening.Seat;
import org.jspecify.annotations.Nullable;

/**
 * What the seats are asking of each other.
 *
 * @param asked a bit for each request that a seat has made since it last acted
 */
record Requests(@Nullable Seat draw, @Nullable Seat takeBack, int asked) {
    static final Requests NONE = new Requests(null, null, 0);

    static int bit(Seat seat, Request request) {
        return (request == Request.DRAW ? 1 : 2) << (seat == Seat.FIRST ? 0 : 2);
    }

    @Nullable
    Seat by(Request request) {
        return request == Request.DRAW ? draw : takeBack;
    }

    boolean hasAsked(Seat seat, Request request) {
        return (asked & bit(seat, request)) != 0;
    }

    /** With null, the request no longer stands. */
    Requests with(Request request, @Nullable Seat seat) {
        return request == Request.DRAW ? new Requests(seat, takeBack, asked) : new Requests(draw, seat, asked);
    }

    Requests noting(Seat seat, Request request) {
        return new Requests(draw, takeBack, asked | bit(seat, request));
    }

    /** A seat's own offer of a draw outlasts its action. */
    Requests afterActionOf(Seat seat) {
        return new Requests(
                draw == seat ? seat : null, null, asked & ~bit(seat, Request.DRAW) & ~bit(seat, Request.TAKE_BACK));
    }
}
