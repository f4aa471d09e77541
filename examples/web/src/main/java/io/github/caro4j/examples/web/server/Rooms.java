package io.github.caro4j.examples.web.server;

import io.github.caro4j.examples.web.server.Store.Row;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.room.Room;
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
import java.util.stream.Stream;

/**
 * Manages all rooms. Each change is stored first and sent to the visitors afterwards, so nobody sees a move that a
 * crash could lose. A single lock keeps the messages in order.
 */
final class Rooms {
    private static final Duration KEPT = Duration.ofDays(7);
    private static final int MOST_SPECTATORS = 50;
    private static final int MOST_TABS = 5;

    /** The server has stalled if it has done nothing for this long, because {@link #tick} is called more often. */
    private static final Duration STALL = Duration.ofMillis(500);

    /** After a stall of this length, the pages have given up their sockets and must connect again. */
    private static final Duration OUTAGE = Duration.ofSeconds(6);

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
     * needs no earlier message. {@code present} lists the seats whose players are connected.
     */
    record State(
            long version, Room room, List<String> names, List<Integer> present, int seat, int rematchBy, long now) {}

    Rooms(Store store, InstantSource clock) throws SQLException {
        this.store = store;
        this.clock = clock;
        heartbeat = store.lastHeartbeat();
    }

    /**
     * Makes sure that no player is charged for time in which the server did not run. The clocks are paused as of the
     * last heartbeat. After a short stall they go on at once. After a restart or a long stall, each clock waits until
     * its player is back, or until {@link Table#due}.
     */
    private void catchUp() throws SQLException {
        Instant now = clock.instant();
        boolean outage = !running || now.isAfter(heartbeat.plus(OUTAGE));
        if (outage || now.isAfter(heartbeat.plus(STALL))) {
            for (Row row : store.dueBefore(Instant.ofEpochMilli(Long.MAX_VALUE))) {
                // If the row was changed after the last heartbeat, the server was still up at that time.
                Table paused = row.table().pause(Collections.max(List.of(heartbeat, row.changed())));
                change(row, outage || row.table().isInterrupted() ? paused : paused.resume(clock.instant()));
            }
        }
        heartbeat = clock.instant();
        running = true;
    }

    synchronized String open(Table.Terms terms) throws SQLException {
        String id = UUID.randomUUID().toString();
        store.insert(id, Table.open(terms, clock.instant()), clock.instant());
        return id;
    }

    synchronized void enter(Visitor visitor) throws SQLException {
        catchUp();
        Row row = store.find(visitor.roomId);
        Table table = row.table();
        int seat = table.seatOf(visitor.key);
        // Each person has a limit of their own, so that nobody can fill the room and keep a player out.
        if (keysIn(row).filter(visitor.key::equals).count() >= MOST_TABS) {
            throw new Refused("TOO_MANY_TABS", "one person may have " + MOST_TABS + " connections to a room");
        } else if (seat < 0 && keysIn(row).filter(key -> table.seatOf(key) < 0).count() >= MOST_SPECTATORS) {
            throw new Refused("ROOM_FULL", "a room takes " + MOST_SPECTATORS + " spectators");
        }
        if (table.isInterrupted() && seat == (table.room().seated().seatToAct() == Seat.FIRST ? 0 : 1)) {
            row = store.replace(row, table.resume(clock.instant()), clock.instant());
        }
        visitors.computeIfAbsent(row.id(), id -> new CopyOnWriteArrayList<>()).add(visitor);
        tell(seat < 0 ? List.of(visitor) : visitorsOf(row), row);
    }

    /** Leaving never stops a clock. The other visitors only learn that the player is away. */
    synchronized void leave(Visitor visitor) throws SQLException {
        visitors.computeIfPresent(visitor.roomId, (id, all) -> all.remove(visitor) && all.isEmpty() ? null : all);
        if (visitors.containsKey(visitor.roomId)) {
            Row row = store.find(visitor.roomId);
            tell(row.table().seatOf(visitor.key) < 0 ? List.of() : visitorsOf(row), row);
        }
    }

    void handle(Visitor visitor, String command, int seen) throws SQLException {
        // The time is read before the lock is taken, so that waiting for the lock does not cost the player time.
        Instant now = clock.instant();
        synchronized (this) {
            catchUp();
            Row row = store.find(visitor.roomId);
            Table next = command.startsWith("sit ")
                    ? row.table().sit(Player.of(visitor.key, command.substring("sit ".length())), now)
                    : row.table().apply(visitor.key, command, seen, now);
            if (next.equals(row.table())) {
                tell(List.of(visitor), row);
            } else if (next.room().canAbort()) {
                // The game has not begun until both players have acted, so the clocks stay stopped.
                change(row, next.pause(now));
            } else if (row.table().room().canAbort()
                    && next.due(now).isPresent()
                    && present(row).size() < 2) {
                throw new Refused("AWAY", "the clocks start only while both players are connected");
            } else {
                change(row, next);
            }
        }
    }

    /** Ends the games whose time is up, and restarts the clocks that have waited long enough after an outage. */
    synchronized void tick() throws SQLException {
        catchUp();
        Instant now = clock.instant();
        // A move may have arrived in time and still be waiting for the lock. The delay lets that move go first.
        for (Row row : store.dueBefore(now.minusMillis(250))) {
            Table table = row.table().resume(now);
            change(row, table.with(table.room().at(now)));
        }
        store.heartbeat(now);
    }

    synchronized void expire() throws SQLException {
        store.deleteUnchangedSince(clock.instant().minus(KEPT));
    }

    private void change(Row old, Table table) throws SQLException {
        Row row = store.replace(old, table, clock.instant());
        tell(visitorsOf(row), row);
    }

    private List<Visitor> visitorsOf(Row row) {
        return visitors.getOrDefault(row.id(), List.of());
    }

    private Stream<String> keysIn(Row row) {
        return visitorsOf(row).stream().map(Visitor::key);
    }

    private List<Integer> present(Row row) {
        return keysIn(row)
                .map(row.table()::seatOf)
                .filter(seat -> seat >= 0)
                .distinct()
                .toList();
    }

    private void tell(List<Visitor> receivers, Row row) {
        Table table = row.table();
        List<String> names = table.players().stream().map(Player::name).toList();
        List<Integer> present = present(row);
        receivers.forEach(visitor -> visitor.send.accept(new State(
                row.version(),
                table.room(),
                names,
                present,
                table.seatOf(visitor.key),
                table.rematchBy(),
                clock.millis())));
    }
}
