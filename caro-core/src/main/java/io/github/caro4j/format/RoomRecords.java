package io.github.caro4j.format;

import io.github.caro4j.format.internal.tree.Notes;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.util.List;

/** Makes the record of a room, by adding the times on its clocks to the record of its game. */
final class RoomRecords {
    private RoomRecords() {}

    static GameRecord of(Room room) {
        GameRecord record = GameRecord.of(room.seated());
        GameNode node = record.tree();
        List<SeatAction> actions = room.seated().actions();
        List<Duration> times = room.timesSpent();
        // The actions that were made before the room opened have no times.
        int untimed = actions.size() - times.size();
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i) instanceof SeatAction.Place || actions.get(i) instanceof SeatAction.Pass) {
                node = node.children().get(0);
                node = i < untimed ? node : node.withTimeSpent(times.get(i - untimed));
            }
        }
        TimeControl control = room.timeControl();
        if (control.bank().isPresent()) {
            record = record.withTag("TM", Notes.seconds(control.bank().get()));
        }
        return (control.equals(TimeControl.none()) ? record : record.withTag("OT", control.toString())).withTree(node);
    }
}
