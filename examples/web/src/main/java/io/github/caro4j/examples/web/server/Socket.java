package io.github.caro4j.examples.web.server;

import io.javalin.websocket.WsContext;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The WebSocket of one page. The page sends its secret token in the first message, because a token in the URL would end
 * up in logs.
 */
final class Socket {
    private static final int MESSAGES_A_SECOND = 20;
    private static final int MOST_UNANSWERED_PINGS = 5;

    private final Rooms rooms;
    private final WsContext connection;
    private volatile Rooms.@Nullable Visitor visitor;
    private final AtomicInteger unansweredPings = new AtomicInteger();
    private long second;
    private int messages;

    /**
     * A message from the page. The command is {@code enter TOKEN}, {@code sit NAME}, or one of the commands of
     * {@link Table#apply}. The page repeats {@code enter} as its ping.
     */
    record Message(String command, int seen) {}

    Socket(Rooms rooms, WsContext connection) {
        this.rooms = rooms;
        this.connection = connection;
    }

    void receive(String json) throws SQLException {
        try {
            long now = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
            messages = now == second ? messages + 1 : 1;
            second = now;
            if (messages > MESSAGES_A_SECOND) {
                throw new Refused("TOO_FAST", "a page may send " + MESSAGES_A_SECOND + " messages a second");
            }
            Message message = Json.read(json, Message.class);
            if (visitor != null && message.command.startsWith("enter ")) {
                connection.send(Map.of("now", System.currentTimeMillis()));
            } else if (visitor != null) {
                rooms.handle(visitor, message.command, message.seen);
            } else {
                Rooms.Visitor newcomer = new Rooms.Visitor(
                        connection.pathParam("id"),
                        Player.keyOf(message.command.replaceFirst("^enter ", "")),
                        connection::send);
                rooms.enter(newcomer);
                visitor = newcomer;
                // If the socket closed during the call above, closed() has not seen this visitor.
                if (!connection.session.isOpen()) {
                    closed();
                }
            }
        } catch (IllegalArgumentException e) {
            connection.send(Refused.asReply(e));
        } catch (SQLException e) {
            // Closing the socket makes the page reconnect, and the page then shows the state that is really stored.
            connection.closeSession();
            throw e;
        }
    }

    /**
     * Sends a ping, or drops a connection that has stopped answering. A network can lose a connection without telling
     * either end. Browsers answer pings by themselves, even for a tab whose scripts are asleep.
     */
    void ping() {
        if (unansweredPings.incrementAndGet() > MOST_UNANSWERED_PINGS) {
            connection.session.disconnect();
        } else {
            connection.sendPing();
        }
    }

    void pong() {
        unansweredPings.set(0);
    }

    void closed() throws SQLException {
        if (visitor != null) {
            rooms.leave(visitor);
        }
    }
}
