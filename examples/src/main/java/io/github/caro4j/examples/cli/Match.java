package io.github.caro4j.examples.cli;

import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.gomocup.ExternalEngine;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Plays games on several threads and hands over the results as they come. Closing it stops the rest. */
final class Match implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
    private static final Duration TOLERANCE = Duration.ofSeconds(1);

    record Result(int number, GameRecord record, double pointsOfFirst, String summary) {}

    private final List<String> names;
    private final List<Game> openings;
    private final Limits limits;
    private final int games;
    private final ExecutorService threads;
    private final CompletionService<Result> results;
    private final Thread onShutdown = new Thread(this::stop);
    private int started;

    Match(List<String> names, List<Game> openings, Limits limits, int games, int concurrency) {
        this.names = names;
        this.openings = openings;
        this.limits = limits;
        this.games = games;
        threads = Executors.newFixedThreadPool(concurrency);
        results = new ExecutorCompletionService<>(threads);
        Runtime.getRuntime().addShutdownHook(onShutdown);
        while (started < Math.min(games, concurrency)) {
            startGame();
        }
    }

    /** A game starts when another has ended, since a match that waits for its SPRT may ask for millions. */
    private void startGame() {
        int index = started++;
        Future<Result> unused = results.submit(() -> play(index, openings.get(index / 2 % openings.size())));
    }

    Result next() throws IOException, InterruptedException {
        try {
            Result result = results.take().get();
            if (started < games) {
                startGame();
            }
            return result;
        } catch (ExecutionException e) {
            throw new IOException(SafeFiles.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    /** Each game gets fresh bots, so that no game is helped or harmed by the one before. */
    private Result play(int index, Game opening) throws IOException {
        String nameOfX = names.get(index % 2);
        String nameOfO = names.get(1 - index % 2);
        try (Player x = Player.of(nameOfX);
                Player o = Player.of(nameOfO)) {
            Game game = opening;
            String fault = "";
            while (game.outcome().isEmpty()) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new IOException("the match was stopped");
                }
                Side side = game.board().sideToMove();
                long start = System.nanoTime();
                try {
                    Game next = game.play((side == Side.X ? x : o).bot().choose(game.board(), limits));
                    // The first moves are not timed here, since they include a program's start.
                    game = game.ply() >= opening.ply() + 2 && isLate(start) ? forfeit(game, Outcome.Reason.TIME) : next;
                } catch (UncheckedIOException e) {
                    fault = " (" + e.getMessage() + ")";
                    game = forfeit(game, isLate(start) ? Outcome.Reason.TIME : Outcome.Reason.FOUL);
                }
            }
            Outcome outcome = game.outcome().get();
            GameRecord record =
                    GameRecord.of(game).withTag(GameRecord.PLAYER_X, nameOfX).withTag(GameRecord.PLAYER_O, nameOfO);
            double points = outcome.winner()
                    .map(side -> (side == Side.X) == (index % 2 == 0) ? 1.0 : 0.0)
                    .orElse(0.5);
            return new Result(index + 1, record, points, "X " + nameOfX + ", O " + nameOfO + ": " + outcome + fault);
        }
    }

    private boolean isLate(long start) {
        return Duration.ofNanos(System.nanoTime() - start)
                        .compareTo(limits.time().orElseThrow().plus(TOLERANCE))
                > 0;
    }

    private static Game forfeit(Game game, Outcome.Reason reason) {
        return game.end(Outcome.win(game.board().sideToMove().opponent(), reason));
    }

    @Override
    public void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(onShutdown);
    }

    /** Waits, so that every game has closed its programs. */
    private void stop() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private record Player(Bot bot) implements AutoCloseable {
        static Player of(String name) throws IOException {
            for (Level level : Level.values()) {
                if (level.name().equalsIgnoreCase(name)) {
                    return new Player(Engine.of(level));
                }
            }
            List<String> command = new File(name).isFile()
                    ? List.of(new File(name).getAbsolutePath())
                    : WORD.matcher(name)
                            .results()
                            .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                            .toList();
            try {
                return new Player(ExternalEngine.launch(command));
            } catch (IOException e) {
                throw new IOException(name + " is neither a level nor a program that starts: " + e.getMessage(), e);
            }
        }

        @Override
        public void close() {
            if (bot instanceof ExternalEngine program) {
                program.close();
            }
        }
    }
}
