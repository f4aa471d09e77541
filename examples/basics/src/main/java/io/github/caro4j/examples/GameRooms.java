package io.github.caro4j.examples;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.RefusedException;
import io.github.caro4j.RuleSet;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Request;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * The core of a game server. A room is one line of text, so any database or key-value store can hold it, and any server
 * in a cluster can handle its next message.
 */
public final class GameRooms {
    /**
     * A row of the store. In SQL, give the text a {@code TEXT} column, because it is often longer than 255 characters.
     * Change a row with {@code UPDATE ... WHERE id = ? AND version = ?}.
     */
    record Row(long version, String text) {}

    private final ConcurrentMap<String, Row> store;

    GameRooms(ConcurrentMap<String, Row> store) {
        this.store = store;
    }

    /** Opens a room with its clocks paused, so that nobody loses time before the first move. */
    void open(String id, Instant now) {
        SeatedGame game = SeatedGame.start(OpeningRule.SWAP2, RuleSet.CARO, 15);
        Room room = Room.open(game, TimeControl.parse("300+5"), now).pause(now);
        store.putIfAbsent(id, new Row(room.version(), room.toString()));
    }

    /** Handles one message from a player. Returns the reply, which is the text of the room or the name of a refusal. */
    String handle(String id, Seat sender, String message, Instant now) {
        while (true) {
            Row loaded = requireNonNull(store.get(id), "there is no such room");
            try {
                Room room = apply(Room.parse(loaded.text()), sender, message, now);
                Row changed = new Row(room.version(), room.toString());
                // If another message has changed the row in the meantime, the loop tries again with the new row.
                if (store.replace(id, loaded, changed)) {
                    return changed.text();
                }
            } catch (RefusedException e) {
                return e.refusal().name();
            }
        }
    }

    private static Room apply(Room room, Seat seat, String message, Instant now) {
        return switch (message) {
            case "look" -> room.at(now);
            case "abort" -> room.abort(now);
            case "resign" -> room.resign(seat, now);
            case "draw?" -> room.request(seat, Request.DRAW, now);
            case "draw!" -> room.accept(seat, Request.DRAW, now);
            case "undo?" -> room.request(seat, Request.TAKE_BACK, now);
            case "undo!" -> room.accept(seat, Request.TAKE_BACK, now);
            default -> room.act(seat, SeatAction.parse(message), now);
        };
    }

    public static void main(String[] args) {
        GameRooms server = new GameRooms(new ConcurrentHashMap<>());
        Instant now = Instant.now();
        server.open("a", now);
        for (String sent : List.of(
                "FIRST h8",
                "FIRST i9",
                "FIRST k6",
                "FIRST take=x",
                "SECOND take=x",
                "FIRST abort",
                "FIRST a1",
                "SECOND j7",
                "SECOND undo?",
                "FIRST undo!")) {
            String[] parts = sent.split(" ", 2);
            now = now.plusSeconds(2);
            System.out.println(sent + ": " + server.handle("a", Seat.valueOf(parts[0]), parts[1], now));
        }
        System.out.println("An hour later: " + server.handle("a", Seat.FIRST, "look", now.plusSeconds(3600)));
    }
}
