package io.github.caro4j.format;

import io.github.caro4j.Side;
import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the record of a room, by adding the times on its clocks to the record of its game. */
final class RoomRecords {
    private RoomRecords() {}

    static GameRecord of(Room room) {
        SeatedGame game = room.seated();
        GameRecord record = GameRecord.of(game);
        GameNode node = record.tree();
        List<Duration> spent = room.timesSpent();
        List<Duration> left = room.timesLeft();
        // The actions that were made before the room opened have no times, and their index is negative.
        int index = spent.size() - game.actions().size();
        SeatedGame before = SeatedGame.start(
                        game.openingRule(), game.game().history().start())
                .withPasses(true);
        for (SeatAction action : game.actions()) {
            if (action instanceof SeatAction.Place || action instanceof SeatAction.Pass) {
                node = node.children().get(0);
                node = index < 0 ? node : node.withTimeSpent(spent.get(index));
                // In an opening one seat places stones of both colours. Its clock is shown under its final colour.
                Side actor = game.sideOf(before.seatToAct());
                node = index < 0 || left.isEmpty() ? node : node.withTimeLeft(actor, left.get(index));
            }
            before = before.apply(action);
            index++;
        }
        TimeControl control = room.timeControl();
        if (control.bank().isPresent()) {
            record = record.withTag("TM", Text.seconds(control.bank().get()));
            for (Seat seat : Seat.values()) {
                // A room takes a time before its last event for the time of that event.
                node = node.withTimeLeft(
                        game.sideOf(seat), room.timeLeft(seat, Instant.MIN).get());
            }
        }
        return (control.equals(TimeControl.none()) ? record : record.withTag("OT", control.toString())).withTree(node);
    }

    /**
     * OT has the whole time control in our own files. Other programs give the bank or "180+2" in TM, and may give an
     * increment in OT as "5 fischer". Any other overtime has no {@link TimeControl}, and the bank alone would be wrong.
     */
    static Optional<TimeControl> timeControl(Map<String, String> tags) {
        // OT[none] means that there is no overtime, and not that there is no clock.
        String overtime = Text.lower(Text.strip(tags.getOrDefault("OT", ""))).replace("none", "");
        String joined = Text.strip(tags.getOrDefault("TM", "")) + overtime.replaceFirst("^([\\d.]+) *fischer$", "+$1");
        for (String text : overtime.isEmpty() ? List.of(joined, joined + "+0") : List.of(overtime, joined)) {
            try {
                return Optional.of(TimeControl.parse(text));
            } catch (IllegalArgumentException freeText) {
                // The next text may be readable.
            }
        }
        return Optional.empty();
    }
}
