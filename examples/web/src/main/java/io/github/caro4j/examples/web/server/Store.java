package io.github.caro4j.examples.web.server;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Stores each {@link Table} in SQLite. A change is on the disk when its method returns. Only one thread may use a store
 * at a time.
 */
final class Store {
    private final Connection database;

    record Row(String id, long version, Table table, Instant changed) {}

    Store(Path file) throws SQLException {
        database = DriverManager.getConnection(
                "jdbc:sqlite:" + file.toAbsolutePath().toUri());
        run("PRAGMA journal_mode = WAL");
        run("PRAGMA synchronous = FULL");
        run(
                "CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, version INTEGER, state TEXT, changed INTEGER, deadline INTEGER)");
        run("CREATE INDEX IF NOT EXISTS by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL");
        run("CREATE TABLE IF NOT EXISTS heartbeat (id INTEGER PRIMARY KEY, time INTEGER)");
    }

    void insert(String id, Table table, Instant now) throws SQLException {
        run("INSERT INTO rooms VALUES (?, 0, ?, ?, NULL)", id, Json.write(table), now.toEpochMilli());
    }

    Row find(String id) throws SQLException {
        try (PreparedStatement query = prepare("SELECT version, state, changed FROM rooms WHERE id = ?", id);
                ResultSet row = query.executeQuery()) {
            if (row.next()) {
                Table table = Json.read(row.getString("state"), Table.class);
                return new Row(id, row.getLong("version"), table, Instant.ofEpochMilli(row.getLong("changed")));
            }
        } catch (IllegalArgumentException e) {
            throw new Refused("DAMAGED", "the stored room " + id + " cannot be read: " + e.getMessage());
        }
        throw new Refused("NO_ROOM", "there is no such room, or it has expired");
    }

    /**
     * Replaces a row only if its version is still the one that was loaded, so a change by another server is never
     * overwritten.
     */
    Row replace(Row old, Table table, Instant now) throws SQLException {
        if (run(
                        "UPDATE rooms SET version = version + 1, state = ?, changed = ?, deadline = ? WHERE id = ? AND version = ?",
                        Json.write(table),
                        now.toEpochMilli(),
                        table.due(now).map(Instant::toEpochMilli).orElse(null),
                        old.id,
                        old.version)
                == 0) {
            throw new Refused("STALE", "the game has moved on");
        }
        return new Row(old.id, old.version + 1, table, now);
    }

    /** Returns the rooms whose {@link Table#due} time is before the given one. */
    List<Row> dueBefore(Instant time) throws SQLException {
        List<Row> rows = new ArrayList<>();
        try (PreparedStatement query = prepare("SELECT id FROM rooms WHERE deadline < ?", time.toEpochMilli());
                ResultSet ids = query.executeQuery()) {
            while (ids.next()) {
                try {
                    rows.add(find(ids.getString("id")));
                } catch (Refused e) {
                    // A damaged row must not stop the other rooms. Without its deadline, it is reported only once.
                    LoggerFactory.getLogger(Store.class).error(e.getMessage());
                    run("UPDATE rooms SET deadline = NULL WHERE id = ?", ids.getString("id"));
                }
            }
        }
        return rows;
    }

    void deleteUnchangedSince(Instant time) throws SQLException {
        run("DELETE FROM rooms WHERE changed < ? AND deadline IS NULL", time.toEpochMilli());
    }

    void heartbeat(Instant now) throws SQLException {
        run("REPLACE INTO heartbeat VALUES (1, ?)", now.toEpochMilli());
    }

    Instant lastHeartbeat() throws SQLException {
        try (PreparedStatement query = prepare("SELECT max(time) FROM heartbeat");
                ResultSet row = query.executeQuery()) {
            return Instant.ofEpochMilli(row.getLong(1));
        }
    }

    private int run(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(sql, values)) {
            statement.execute();
            return statement.getUpdateCount();
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = database.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }
}
