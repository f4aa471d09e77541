package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.IntStream;

/** The heart of a game server. A room is one line of text, so any key-value store can hold it, and any node serve it. */
public final class GameRooms {
    private final ConcurrentMap<String, String> store;

    GameRooms(ConcurrentMap<String, String> store) {
        this.store = store;
    }

    void open(String room) {
        store.putIfAbsent(room, Game.start(RuleSet.CARO, 15).toString());
    }

    /** Throws, and stores nothing, if the move is out of turn, unreadable or illegal. */
    Game play(String room, Side player, String cell) {
        while (true) {
            String text = store.get(room);
            if (text == null) {
                throw new IllegalArgumentException("there is no room " + room);
            }
            Game game = Game.parse(text);
            if (game.board().sideToMove() != player) {
                throw new IllegalStateException("it is not " + player + "'s turn in " + room);
            }
            Game next = game.play(Cell.parse(cell));
            if (store.replace(room, text, next.toString())) {
                return next;
            }
        }
    }

    public static void main(String[] args) {
        ConcurrentMap<String, String> database = new ConcurrentHashMap<>();
        List<String> rooms =
                IntStream.range(0, 1000).mapToObj(number -> "room-" + number).toList();
        GameRooms server = new GameRooms(database);
        rooms.parallelStream().forEach(room -> {
            server.open(room);
            for (int row = 1; row <= 4; row++) {
                server.play(room, Side.X, "h" + row);
                server.play(room, Side.O, "i" + row);
            }
        });

        GameRooms restarted = new GameRooms(database);
        long finished = rooms.parallelStream()
                .filter(room -> restarted.play(room, Side.X, "h5").outcome().isPresent())
                .count();
        System.out.println(finished + " games finished after a restart, such as " + database.get("room-0"));
    }
}
