package io.github.caro4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.caro4j.room.Room;
import java.io.IOException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class ServerIT {
    private ServerProcess server;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        server = new ServerProcess(folder);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static String refusal(JsonNode reply) {
        return reply.path("refusal").asText();
    }

    @Test
    void aKilledServerLosesNoMoveAndGivesTheTimeBack() throws Exception {
        List<Client> players = server.game("60+0");
        Room before = Room.parse(players.get(0).ask("h8", 0).get("room").asText());
        server.close();
        Instant killed = Instant.now();
        Thread.sleep(1_000);
        Duration down = Duration.between(killed, Instant.now());
        server.start();
        Room after = players.get(1).reload(server);
        assertThat(after.seated()).isEqualTo(before.seated());
        assertThat(after.deadline().orElseThrow())
                .isAfter(before.deadline().orElseThrow().plus(down));
    }

    @Test
    void theLinkAloneCannotMoveAndShowsNoSecret() throws Exception {
        Client first = server.game("none").get(0);
        Client watcher = new Client(server, first.id, Client.newToken());
        assertThat(watcher.next().toString()).contains("\"seat\":-1").doesNotContainPattern("[0-9a-f]{32}");
        assertThat(refusal(watcher.ask("h8", 0))).isEqualTo("NOT_SEATED");
        assertThat(refusal(watcher.ask("sit Z", 0))).isEqualTo("SEAT_TAKEN");
        first.ask("h8", 0);
        assertThat(watcher.next().get("room").asText()).contains("h8");
        assertThat(refusal(first.ask("h9", 0))).isEqualTo("STALE");
        assertThat(refusal(first.ask("h9", 1))).isEqualTo("NOT_YOUR_TURN");
    }

    @Test
    void anotherSiteIsRefused() throws Exception {
        assertThat(server.post(ServerProcess.terms(Client.newToken(), 15, "none"), "http://other.test")
                        .statusCode())
                .isEqualTo(403);
        assertThatThrownBy(Client.connect(
                        server, server.game("none").get(0).id, "http://other.test", new WebSocket.Listener() {})::join)
                .hasCauseInstanceOf(WebSocketHandshakeException.class);
    }

    @Test
    void badMessagesAreRefusedAndChangeNothing() throws Exception {
        Client first = server.game("none").get(0);
        for (String json : List.of("", "null", "{}", "[1]", "{\"command\":\"request x\"}")) {
            first.socket.sendText(json, true).join();
            assertThat(refusal(first.next())).as(json).isEqualTo("BAD_REQUEST");
        }
        assertThat(refusal(first.ask("??", 0))).isEqualTo("WRONG_ACTION");
        assertThat(refusal(first.ask("sit " + "n".repeat(25), 0))).isEqualTo("BAD_NAME");
        assertThat(refusal(new Client(server, "nowhere", first.token).next())).isEqualTo("NO_ROOM");
        first.send("x".repeat(2_000), 0);
        assertThat(first.closed.get()).isEqualTo(1009);
        assertThat(first.reload(server).version()).isZero();
    }

    @Test
    void newRoomsAreLimited() throws Exception {
        assertThat(server.post(ServerProcess.terms(Client.newToken(), 128, "none"), server.origin())
                        .body())
                .contains("9 to 20, not 128");
        assertThat(server.post(" ".repeat(2_000), server.origin()).statusCode()).isEqualTo(413);
        List<Integer> statuses = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            statuses.add(server.post(ServerProcess.terms(Client.newToken(), 15, "none"), server.origin())
                    .statusCode());
        }
        assertThat(statuses).startsWith(200).contains(429);
    }
}
