package io.github.caro4j.examples;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.AsyncBot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Shows what a user interface should do when the player takes a move back while the computer is thinking. A new request
 * to an {@link AsyncBot} cancels the one before it, so the computer's old answer is never played.
 */
public final class Undo {
    private Undo() {}

    public static void main(String[] args) {
        ExecutorService worker = Executors.newSingleThreadExecutor();
        try (AsyncBot bot = AsyncBot.of(Engine.of(Level.MASTER), worker)) {
            Game game = Game.parse("caro 15x15 h8 i9 a1");
            CompletableFuture<Cell> first = bot.choose(game.board(), Limits.ofTime(Duration.ofMinutes(1)));

            game = game.undo().play(Cell.parse("h9"));
            Limits clock = Limits.ofClock(Duration.ofSeconds(10), Duration.ZERO);
            CompletableFuture<Cell> second = bot.choose(game.board(), clock);

            System.out.println("The first request is cancelled: " + first.isCancelled());
            System.out.println("The computer plays " + second.join());
        } finally {
            worker.shutdown();
        }
    }
}
