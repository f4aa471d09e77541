package io.github.caro4j.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.room.Room;
import io.javalin.util.Util;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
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

    @Test
    void aKilledServerLosesNoMoveAndChargesNobody() throws Exception {
        List<Client> players = server.game("600+0");
        Room before = Client.play(players, "h8 h9");
        server.close();
        Instant killed = Instant.now();
        server.start();
        Room waiting = players.get(1).reload(server);
        assertThat(waiting.seated()).isEqualTo(before.seated());
        assertThat(waiting.isPaused()).isTrue();
        Duration down = Duration.between(killed, Instant.now());
        assertThat(players.get(0).reload(server).deadline().orElseThrow())
                .isAfter(before.deadline().orElseThrow().plus(down));
    }

    @Test
    void theLinkAloneCannotMoveAndShowsNoSecret() throws Exception {
        Client first = server.game("none").get(0);
        Client watcher = new Client(server, first.id, Client.newToken());
        assertThat(watcher.next().toString()).contains("\"seat\":-1").doesNotContainPattern("[0-9a-f]{32}");
        assertThat(watcher.refusalOf("h8", 0)).isEqualTo("NOT_SEATED");
        assertThat(watcher.refusalOf("sit Z", 0)).isEqualTo("SEAT_TAKEN");
        first.send("h8", 0);
        assertThat(watcher.next().get("room").asText()).contains("h8");
        assertThat(first.refusalOf("h9", 0)).isEqualTo("STALE");
        assertThat(first.refusalOf("h9", 1)).isEqualTo("NOT_YOUR_TURN");
    }

    @Test
    void aSocketThatAnswersNoPingIsDroppedAndAQuietOneIsKept() throws Exception {
        List<Client> players = server.game("none");
        // Without a request for more messages, this client reads nothing, and so it answers no ping.
        players.get(1).deaf = true;
        players.get(1).send("enter " + players.get(1).token, 0);
        assertThat(players.get(0).next().get("present")).hasToString("[0]");
        assertThat(Client.play(players, "h8").seated().actions()).hasSize(1);
    }

    @Test
    void theTagOfAFileComesFromItsContent() throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.url("main.js")));
        HttpResponse<byte[]> file = ServerProcess.HTTP.send(request.build(), BodyHandlers.ofByteArray());
        String tag = file.headers().firstValue("ETag").orElseThrow();
        assertThat(tag).isEqualTo(Util.INSTANCE.checksumAndReset(new ByteArrayInputStream(file.body())));
        assertThat(file.headers().firstValue("Cache-Control")).contains("no-cache");
        assertThat(status(request.header("If-None-Match", tag))).isEqualTo(304);
        assertThat(status(HttpRequest.newBuilder(URI.create(server.url("missing.js")))))
                .isEqualTo(404);
    }

    private static int status(HttpRequest.Builder request) throws Exception {
        return ServerProcess.HTTP
                .send(request.build(), BodyHandlers.discarding())
                .statusCode();
    }

    @Test
    void anOriginThatIsNoAddressIsRefusedAtTheStart(@TempDir Path folder) throws Exception {
        for (String origin : List.of("example.org", "localhost:8080", "ws://example.org")) {
            Process process = new ProcessBuilder(ServerProcess.command(folder, "--port=0", "--origin", origin)).start();
            try {
                assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
                assertThat(process.exitValue()).isOne();
                assertThat(process.errorReader(UTF_8).lines()).anyMatch(line -> line.endsWith(", not " + origin));
            } finally {
                process.destroyForcibly();
            }
        }
    }

    @Test
    void anOriginMayBeWrittenAsPeopleWriteAddresses(@TempDir Path folder) throws Exception {
        try (ServerProcess proxied = new ServerProcess(folder, "--origin", "HTTPS://Caro.test:443/play/")) {
            assertThat(proxied.post(ServerProcess.terms(Client.newToken(), 15, "none"), "https://caro.test")
                            .statusCode())
                    .isEqualTo(200);
        }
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
        Room before = first.reload(server);
        for (String json : List.of("", "null", "{}", "[1]", "{\"command\":\"request x\"}")) {
            first.socket.sendText(json, true).join();
            assertThat(first.refusal()).as(json).isEqualTo("BAD_REQUEST");
        }
        assertThat(first.refusalOf("??", 0)).isEqualTo("WRONG_ACTION");
        assertThat(first.refusalOf("sit " + "n".repeat(25), 0)).isEqualTo("BAD_NAME");
        assertThat(new Client(server, "nowhere", first.token).refusal()).isEqualTo("NO_ROOM");
        first.send("x".repeat(2_000), 0);
        assertThat(first.closed.get()).isEqualTo(1009);
        assertThat(first.reload(server)).isEqualTo(before);
    }

    @Test
    void newRoomsAreLimited() throws Exception {
        assertThat(server.post(ServerProcess.terms(Client.newToken(), 128, "none"), server.origin())
                        .body())
                .contains("9 to 30, not 128");
        assertThat(server.post(" ".repeat(2_000), server.origin()).statusCode()).isEqualTo(413);
        List<Integer> statuses = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            statuses.add(server.post(ServerProcess.terms(Client.newToken(), 15, "none"), server.origin())
                    .statusCode());
        }
        assertThat(statuses).startsWith(200).contains(429);
    }
}
