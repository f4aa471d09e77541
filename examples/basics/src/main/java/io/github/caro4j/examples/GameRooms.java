package io.github.caro4j.examples;

import io.github.caro4j.Outcome;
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
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The heart of a game server, where a person plays Swap2 against a bot. A room is one line of text, so any key-value store
 * can hold it, and any node serve it.
 */
public final class GameRooms {
    private static final Limits LIMITS = Limits.ofTime(Duration.ofMillis(200));

    private final ConcurrentMap<String, String> store;
    private final Seat person;

    GameRooms(ConcurrentMap<String, String> store, Seat person) {
        this.store = store;
        this.person = person;
    }

    void open(String room) {
        SeatedGame game = SeatedGame.start(OpeningRule.SWAP2, RuleSet.STANDARD, 15);
        store.putIfAbsent(room, afterBot(game).toString());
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
     * or illegal. A stored game always waits for the person; between two people, check {@code seatToAct()} first.
     */
    SeatedGame act(String room, String token) {
        return change(room, game -> afterBot(game.apply(SeatAction.parse(token))));
    }

    SeatedGame resign(String room) {
        return change(room, game -> game.end(Outcome.win(game.sideOf(person.other()), Outcome.Reason.RESIGNATION)));
    }

    /** In an opening, a seat may act several times in a row. */
    private SeatedGame afterBot(SeatedGame start) {
        Bot bot = Engine.of(Level.EASY);
        SeatedGame game = start;
        while (game.seatToAct() != person && game.game().outcome().isEmpty()) {
            game = game.apply(bot.act(game, LIMITS));
        }
        return game;
    }

    private SeatedGame change(String room, UnaryOperator<SeatedGame> request) {
        SeatedGame before = look(room);
        SeatedGame game = request.apply(before);
        if (!store.replace(room, before.toString(), game.toString())) {
            throw new IllegalStateException("another request changed " + room + " first");
        }
        return game;
    }

    public static void main(String[] args) {
        ConcurrentMap<String, String> database = new ConcurrentHashMap<>();
        List<String> rooms =
                IntStream.range(0, 100).mapToObj(number -> "room-" + number).toList();
        GameRooms server = new GameRooms(database, Seat.FIRST);
        rooms.parallelStream().forEach(room -> {
            server.open(room);
            List.of("h8", "i9", "k6").forEach(stone -> server.act(room, stone));
        });
        System.out.println("The bot has taken a colour: " + database.get("room-0"));

        GameRooms restarted = new GameRooms(database, Seat.FIRST);
        rooms.parallelStream().forEach(room -> {
            Bot guest = Engine.of(Level.BEGINNER);
            for (SeatedGame game = restarted.look(room); game.game().outcome().isEmpty(); ) {
                game = restarted.act(room, guest.act(game, LIMITS).toString());
            }
        });
        long won = rooms.stream()
                .filter(room -> restarted.look(room).winner().equals(Optional.of(Seat.SECOND)))
                .count();
        System.out.println(rooms.size() + " games finished after a restart, and the bot won " + won);
    }
}
