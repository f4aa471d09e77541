package io.github.caro4j.examples.web.page;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.room.Request;
import io.github.caro4j.room.Room;
import java.time.Duration;
import java.time.Instant;
import org.teavm.jso.JSExport;

/** A room as a script sees it. Times are in milliseconds, and -1 is none. */
public final class RoomView {
    private final Room room;

    RoomView(Room room) {
        this.room = room;
    }

    @JSExport
    public GameView game() {
        return new GameView(room.seated());
    }

    /** The opening rule and the clock, for a visitor to see before joining. */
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

    /** For the seat to act it is the time to its deadline, which a limit on the turn can bring forward. */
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
