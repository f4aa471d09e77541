package io.github.caro4j.examples;

import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.IntStream;

/**
 * The heart of a game server, where a person plays Swap2 against a bot. A room is one line of text, so any key-value store
 * can hold it, and any node serve it.
 */
public final class GameRooms {
    private static final Seat PERSON = Seat.FIRST;
    private static final Limits LIMITS = Limits.ofTime(Duration.ofMillis(200));

    private final ConcurrentMap<String, String> store;

    GameRooms(ConcurrentMap<String, String> store) {
        this.store = store;
    }

    void open(String room) {
        store.putIfAbsent(
                room, SeatedGame.start(OpeningRule.SWAP2, RuleSet.STANDARD, 15).toString());
    }

    SeatedGame look(String room) {
        String text = store.get(room);
        if (text == null) {
            throw new IllegalArgumentException("there is no room " + room);
        }
        return SeatedGame.parse(text);
    }

    /**
     * Serves a request such as "h8" or "take=x", with the bot's answer. Throws, and stores nothing, if it is unreadable
     * or illegal.
     */
    SeatedGame act(String room, String token) {
        SeatedGame before = look(room);
        SeatedGame game = before.apply(SeatAction.parse(token));
        Bot bot = Engine.of(Level.EASY);
        while (game.seatToAct() != PERSON && game.game().outcome().isEmpty()) {
            game = game.apply(bot.act(game, LIMITS));
        }
        if (!store.replace(room, before.toString(), game.toString())) {
            throw new IllegalStateException("another request changed " + room + " first");
        }
        return game;
    }

    public static void main(String[] args) {
        ConcurrentMap<String, String> database = new ConcurrentHashMap<>();
        List<String> rooms =
                IntStream.range(0, 100).mapToObj(number -> "room-" + number).toList();
        GameRooms server = new GameRooms(database);
        rooms.parallelStream().forEach(room -> {
            server.open(room);
            List.of("h8", "i9", "k6").forEach(stone -> server.act(room, stone));
        });
        System.out.println("The bot has taken a colour: " + database.get("room-0"));

        GameRooms restarted = new GameRooms(database);
        rooms.parallelStream().forEach(room -> {
            Bot guest = Engine.of(Level.BEGINNER);
            for (SeatedGame game = restarted.look(room); game.game().outcome().isEmpty(); ) {
                game = restarted.act(room, guest.act(game, LIMITS).toString());
            }
        });
        long won = rooms.stream()
                .filter(room -> restarted.look(room).winner().equals(Optional.of(PERSON.other())))
                .count();
        System.out.println(rooms.size() + " games finished after a restart, and the bot won " + won);
    }
}
