package io.github.caro4j.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.room.Room;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A visitor to a room, without a browser. */
final class Client implements WebSocket.Listener {
    static final ObjectMapper JSON = new ObjectMapper();

    final String id;
    final String token;
    final WebSocket socket;
    final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    volatile boolean deaf;
    volatile Consumer<String> receiver = inbox::add;

    Client(ServerProcess server, String id, String token) {
        this.id = id;
        this.token = token;
        socket = connect(server, id, server.origin(), this).join();
        send("enter " + token, 0);
    }

    static CompletableFuture<WebSocket> connect(
            ServerProcess server, String id, String origin, WebSocket.Listener listener) {
        return ServerProcess.HTTP
                .newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create(server.url("rooms/" + id).replace("http", "ws")), listener);
    }

    static String newToken() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    void send(String command, int seen) {
        socket.sendText(
                        JSON.valueToTree(Map.of("command", command, "seen", seen))
                                .toString(),
                        true)
                .join();
    }

    JsonNode next() throws IOException, InterruptedException {
        return JSON.readTree(inbox.poll(60, TimeUnit.SECONDS));
    }

    /** Returns the next message that passes a test. Other messages may come first, such as news of who is connected. */
    JsonNode until(Predicate<JsonNode> test) throws IOException, InterruptedException {
        JsonNode message = next();
        while (!test.test(message)) {
            message = next();
        }
        return message;
    }

    String refusal() throws IOException, InterruptedException {
        return until(message -> message.has("refusal")).get("refusal").asText();
    }

    String refusalOf(String command, int seen) throws IOException, InterruptedException {
        send(command, seen);
        return refusal();
    }

    /** Makes the first actions of a game, each by the player whose turn it is, and returns the room after them. */
    static Room play(List<Client> players, String actions) throws IOException, InterruptedException {
        Room room = null;
        int seen = 0;
        for (String action : actions.split(" ", -1)) {
            Client player = players.get(room == null || room.seated().seatToAct() == Seat.FIRST ? 0 : 1);
            player.send(action, seen);
            int count = ++seen;
            room = roomOf(player.until(state -> roomOf(state).seated().actions().size() == count));
        }
        return room;
    }

    private static Room roomOf(JsonNode state) {
        return Room.parse(state.required("room").asText());
    }

    /** Comes back to the room on a new connection. */
    Room reload(ServerProcess server) throws IOException, InterruptedException {
        return roomOf(new Client(server, id, token).next());
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            receiver.accept(partial.toString());
            partial.setLength(0);
        }
        return deaf ? null : WebSocket.Listener.super.onText(from, text, last);
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.complete(status);
        return closed;
    }
}
