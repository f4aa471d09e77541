package io.github.caro4j.examples.web.server;

import io.github.caro4j.examples.web.server.Store.Row;
import io.github.caro4j.room.Room;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Manages all rooms. Each change is stored first and sent to the visitors afterwards, so nobody sees a move that a
 * crash could lose. A single lock keeps the messages in order.
 */
final class Rooms {
    private static final Duration KEPT = Duration.ofDays(7);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(3);
    private static final int MOST_VISITORS = 50;

    private final Store store;
    private final InstantSource clock;
    private final Map<String, List<Visitor>> visitors = new HashMap<>();
    private Instant heartbeat;
    private boolean running;

    /**
     * A player's or spectator's connection to a room. {@code send} is called under the lock, so it must not wait for
     * the network.
     */
    record Visitor(String roomId, String key, Consumer<Object> send) {}

    /**
     * The message that a visitor gets after each change. It always holds the whole state, so a page that reconnects
     * needs no earlier message.
     */
    record State(long version, Room room, List<String> names, int seat, int rematchBy, long now) {}

    Rooms(Store store, InstantSource clock) throws SQLException {
        this.store = store;
        this.clock = clock;
        heartbeat = store.lastHeartbeat();
    }

    /**
     * After the server has restarted or the machine has slept, gives the lost time back to each seat whose clock was
     * running.
     */
    private void catchUp() throws SQLException, IOException {
        Instant now = clock.instant();
        if (running && now.isBefore(heartbeat.plus(LONGEST_SILENCE))) {
            return;
        }
        for (Row row : store.dueBefore(Instant.ofEpochMilli(Long.MAX_VALUE))) {
            // If the row was changed after the last heartbeat, the server was still up at that time. Counting from
            // there also keeps a room from getting the same time back twice.
            Instant lastUp = Collections.max(List.of(heartbeat, row.changed()));
            Room room = row.table().room();
            if (now.isAfter(lastUp)) {
                change(
                        row,
                        row.table()
                                .with(room.addTime(room.seated().seatToAct(), Duration.between(lastUp, now), lastUp)));
            }
        }
        heartbeat = now;
        running = true;
    }

    synchronized String open(Table.Terms terms) throws SQLException, IOException {
        String id = UUID.randomUUID().toString();
        store.insert(id, Table.open(terms, clock.instant()), clock.instant());
        return id;
    }

    synchronized void enter(Visitor visitor) throws SQLException, IOException {
        catchUp();
        Row row = store.find(visitor.roomId);
        boolean seated = row.table().seatOf(visitor.key) >= 0;
        // Players have a higher limit, so that spectators cannot fill the room and keep them out.
        if (visitors.getOrDefault(row.id(), List.of()).size() >= (seated ? 2 : 1) * MOST_VISITORS) {
            throw new Refused("ROOM_FULL", "a room takes " + MOST_VISITORS + " visitors");
        }
        visitors.computeIfAbsent(row.id(), id -> new CopyOnWriteArrayList<>()).add(visitor);
        tell(visitor, row);
    }

    synchronized void leave(Visitor visitor) {
        visitors.computeIfPresent(visitor.roomId, (id, all) -> all.remove(visitor) && all.isEmpty() ? null : all);
    }

    void handle(Visitor visitor, String command, int seen) throws SQLException, IOException {
        // The time is read before the lock is taken, so that waiting for the lock does not cost the player time.
        Instant now = clock.instant();
        synchronized (this) {
            catchUp();
            Row row = store.find(visitor.roomId);
            Table next = command.startsWith("sit ")
                    ? row.table().sit(Player.of(visitor.key, command.substring("sit ".length())), now)
                    : row.table().apply(visitor.key, command, seen, now);
            if (row.table().deadline().isEmpty() && next.deadline().isPresent() && !areBothAt(next, row.id())) {
                throw new Refused("AWAY", "a clock starts only while both players are connected");
            }
            change(row, next);
        }
    }

    private boolean areBothAt(Table table, String id) {
        return visitors.getOrDefault(id, List.of()).stream()
                .map(visitor -> table.seatOf(visitor.key))
                .toList()
                .containsAll(List.of(0, 1));
    }

    /** Ends the games whose time is up, whether anyone is connected or not. */
    synchronized void tick() throws SQLException, IOException {
        catchUp();
        Instant now = clock.instant();
        // A move may have arrived in time and still be waiting for the lock. The delay lets that move go first.
        for (Row row : store.dueBefore(now.minusMillis(250))) {
            change(row, row.table().with(row.table().room().at(now)));
        }
        store.heartbeat(now);
        heartbeat = now;
    }

    synchronized void expire() throws SQLException {
        store.deleteUnchangedSince(clock.instant().minus(KEPT));
    }

    private void change(Row old, Table table) throws SQLException, IOException {
        Row row = store.replace(old, table, clock.instant());
        visitors.getOrDefault(row.id(), List.of()).forEach(visitor -> tell(visitor, row));
    }

    private void tell(Visitor visitor, Row row) {
        Table table = row.table();
        List<String> names = table.players().stream().map(Player::name).toList();
        visitor.send.accept(new State(
                row.version(), table.room(), names, table.seatOf(visitor.key), table.rematchBy(), clock.millis()));
    }
}
