package io.github.caro4j.examples.web.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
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

/**
 * Stores each {@link Table} in SQLite. A change is on the disk when its method returns. Only one thread may use a store
 * at a time.
 */
final class Store {
    private static final ObjectMapper JSON = new ObjectMapper();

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

    void insert(String id, Table table, Instant now) throws SQLException, IOException {
        run("INSERT INTO rooms VALUES (?, 0, ?, ?, NULL)", id, JSON.writeValueAsString(table), now.toEpochMilli());
    }

    Row find(String id) throws SQLException, IOException {
        return select("SELECT * FROM rooms WHERE id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> new Refused("NO_ROOM", "there is no such room, or it has expired"));
    }

    /**
     * Replaces a row only if its version is still the one that was loaded, so a change by another server is never
     * overwritten.
     */
    Row replace(Row old, Table table, Instant now) throws SQLException, IOException {
        if (run(
                        "UPDATE rooms SET version = version + 1, state = ?, changed = ?, deadline = ? WHERE id = ? AND version = ?",
                        JSON.writeValueAsString(table),
                        now.toEpochMilli(),
                        table.deadline().map(Instant::toEpochMilli).orElse(null),
                        old.id,
                        old.version)
                == 0) {
            throw new Refused("STALE", "the game has moved on");
        }
        return new Row(old.id, old.version + 1, table, now);
    }

    List<Row> dueBefore(Instant time) throws SQLException, IOException {
        return select("SELECT * FROM rooms WHERE deadline < ?", time.toEpochMilli());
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

    private List<Row> select(String sql, Object value) throws SQLException, IOException {
        try (PreparedStatement query = prepare(sql, value);
                ResultSet found = query.executeQuery()) {
            List<Row> rows = new ArrayList<>();
            while (found.next()) {
                Table table = JSON.readValue(found.getString("state"), Table.class);
                rows.add(new Row(
                        found.getString("id"),
                        found.getLong("version"),
                        table,
                        Instant.ofEpochMilli(found.getLong("changed"))));
            }
            return rows;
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
