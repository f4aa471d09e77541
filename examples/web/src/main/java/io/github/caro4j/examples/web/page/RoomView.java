package io.github.caro4j.examples.web.page;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.room.Request;
import io.github.caro4j.room.Room;
import java.time.Duration;
import java.time.Instant;
import org.teavm.jso.JSExport;

/** A room in the types that the page's scripts can use. Times are in milliseconds, and -1 stands for no value. */
public final class RoomView {
    private final Room room;

    RoomView(Room room) {
        this.room = room;
    }

    @JSExport
    public GameView game() {
        return new GameView(room.seated());
    }

    /** Returns the opening rule and the time control, which a visitor sees before joining. */
    @JSExport
    public String[] terms() {
        return new String[] {
            room.seated().openingRule().name(), room.timeControl().toString()
        };
    }

    @JSExport
    public int askedBy(String request) {
        return room.requestBy(Request.valueOf(request))
                .map(GameView.SEATS::indexOf)
                .orElse(-1);
    }

    /**
     * Returns the time to show on a seat's clock. For the seat to act, this is the time until its deadline. With a
     * limit for each turn, that can be less than the time in its bank.
     */
    @JSExport
    public double timeLeft(int seat, double now) {
        if (room.deadline().isPresent() && room.seated().seatToAct() == GameView.SEATS.get(seat)) {
            return Math.max(0, room.deadline().get().toEpochMilli() - now);
        }
        boolean flagged = game().ending().equals("TIME") && room.seated().seatToAct() == GameView.SEATS.get(seat);
        return flagged
                ? 0
                : room.timeLeft(GameView.SEATS.get(seat), Instant.ofEpochMilli((long) now))
                        .or(room.timeControl()::turnLimit)
                        .map(Duration::toMillis)
                        .orElse(-1L);
    }

    @JSExport
    public String sgf(String x, String o) {
        return GameView.sgf(GameRecord.of(room), x, o);
    }
}
