package io.github.caro4j.examples.cli;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Plays every pair of bots on several threads, and hands over the results as they come. Closing it stops the rest. */
final class Match implements AutoCloseable {
    private static final long SECONDS_TO_STOP = 10;

    /** Two bots by their numbers, in the order of their seats. */
    record Pairing(int first, int second) {
        Pairing swapped() {
            return new Pairing(/* first= */ second, /* second= */ first);
        }
    }

    record Result(long number, Pairing pairing, GameRecord record, double pointsOfFirst, String summary) {}

    private final List<String> names;
    private final List<Pairing> pairings = new ArrayList<>();
    private final List<SeatedGame> openings;
    private final Referee referee;
    private final long games;
    private final int concurrency;
    private final ExecutorService threads;
    private final CompletionService<Result> results;
    private final int threadsOfALevel;
    private final CtrlC ctrlC;
    private volatile boolean stopped;
    private long started;
    private long finished;

    Match(
            List<String> names,
            List<SeatedGame> openings,
            Limits limits,
            int gamesOfAPair,
            int concurrency,
            int threadsOfALevel) {
        this.threadsOfALevel = threadsOfALevel;
        this.names = names;
        this.openings = openings;
        this.concurrency = concurrency;
        for (int second = 1; second < names.size(); second++) {
            for (int first = 0; first < second; first++) {
                pairings.add(new Pairing(first, second));
            }
        }
        games = (long) gamesOfAPair * pairings.size();
        referee = new Referee(limits);
        threads = Executors.newFixedThreadPool(concurrency);
        results = new ExecutorCompletionService<>(threads);
        ctrlC = new CtrlC(this::stop);
    }

    long games() {
        return games;
    }

    /** Empty after the last game, and once the program is told to stop. A game that was in progress then does not count. */
    Optional<Result> next() throws IOException, InterruptedException {
        startGames();
        Future<Result> game = null;
        while (game == null && !stopped && finished < games) {
            game = results.poll(100, TimeUnit.MILLISECONDS);
        }
        if (game == null || stopped) {
            return Optional.empty();
        }
        finished++;
        try {
            return Optional.of(game.get());
        } catch (ExecutionException e) {
            throw new IOException(describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        }
    }

    private String describe(Throwable failure) {
        return failure instanceof OutOfMemoryError
                ? "the engines do not fit in memory with --concurrency " + concurrency
                        + ": a master takes 32 MiB and Java may use "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MiB, so lower --concurrency or raise java's -Xmx"
                : SafeFiles.describe(failure);
    }

    /** A game starts when another has ended, since a match that waits for its SPRT may ask for millions. */
    private synchronized void startGames() {
        for (; started < Math.min(games, finished + concurrency) && !stopped; started++) {
            long index = started;
            Future<Result> unused = results.submit(() -> play(index));
        }
    }

    /** Each game gets fresh bots, so that no game is helped or harmed by the one before. */
    private Result play(long index) throws IOException, InterruptedException {
        long round = index / pairings.size();
        Pairing pair = pairings.get((int) (index % pairings.size()));
        Pairing pairing = round % 2 == 0 ? pair : pair.swapped();
        Map<Seat, String> seated =
                Map.of(Seat.FIRST, names.get(pairing.first()), Seat.SECOND, names.get(pairing.second()));
        try (Player first = Player.of(names.get(pairing.first()), threadsOfALevel);
                Player second = Player.of(names.get(pairing.second()), threadsOfALevel)) {
            Referee.Verdict verdict =
                    referee.play(openings.get((int) (round / 2 % openings.size())), first.bot(), second.bot());
            SeatedGame game = verdict.game();
            String nameOfX = requireNonNull(seated.get(game.seatOf(Side.X)));
            String nameOfO = requireNonNull(seated.get(game.seatOf(Side.O)));
            GameRecord record = (game.openingRule() == OpeningRule.NONE
                            ? GameRecord.of(game.game())
                            : GameRecord.of(game))
                    .withTag(GameRecord.PLAYER_X, nameOfX)
                    .withTag(GameRecord.PLAYER_O, nameOfO);
            double points =
                    game.winner().map(seat -> seat == Seat.FIRST ? 1.0 : 0.0).orElse(0.5);
            String opener = game.openingRule() == OpeningRule.NONE ? "" : seated.get(Seat.FIRST) + " opened; ";
            return new Result(
                    index + 1,
                    pairing,
                    record,
                    points,
                    opener + "X " + nameOfX + ", O " + nameOfO + ": "
                            + game.game().outcome().orElseThrow() + verdict.fault());
        }
    }

    /** Waits, so that every game has closed its programs. */
    @Override
    public void close() {
        stop();
        try {
            threads.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        ctrlC.close();
    }

    private synchronized void stop() {
        stopped = true;
        threads.shutdownNow();
    }
}
