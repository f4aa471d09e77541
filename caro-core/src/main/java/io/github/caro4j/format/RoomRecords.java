package io.github.caro4j.format;

import io.github.caro4j.internal.text.Text;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.util.List;

/** Adds what a room's clocks know to the record of its game. */
final class RoomRecords {
    private RoomRecords() {}

    static GameRecord of(Room room) {
        GameRecord record = GameRecord.of(room.seated());
        GameNode node = record.tree();
        List<SeatAction> actions = room.seated().actions();
        List<Duration> times = room.timesSpent();
        int untimed = actions.size() - times.size();
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i) instanceof SeatAction.Place || actions.get(i) instanceof SeatAction.Pass) {
                node = node.children().get(0);
                node = i < untimed ? node : node.withTimeSpent(times.get(i - untimed));
            }
        }
        TimeControl control = room.timeControl();
        record = control.bank().isPresent()
                ? record.withTag("TM", Text.seconds(control.bank().get().toMillis()))
                : record;
        return (control.equals(TimeControl.none()) ? record : record.withTag("OT", control.toString())).withTree(node);
    }
}
