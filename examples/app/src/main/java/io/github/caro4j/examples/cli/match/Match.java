package io.github.caro4j.examples.cli.match;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.gomocup.ExternalEngine;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;

/** Plays every pair of bots on several threads, and hands over the results as they come. Closing it stops the rest. */
public final class Match implements AutoCloseable {
    private static final long SECONDS_TO_STOP = 10;

    /** Two bots by their numbers, in the order of their seats. */
    record Pairing(int first, int second) {
        Pairing swapped() {
            return new Pairing(/* first= */ second, /* second= */ first);
        }
    }

    public record Result(long number, Pairing pairing, Map<Seat, String> names, Referee.Verdict verdict) {
        public GameRecord toRecord() {
            SeatedGame game = verdict.game();
            return (game.openingRule() == OpeningRule.NONE ? GameRecord.of(game.game()) : GameRecord.of(game))
                    .withTag(GameRecord.PLAYER_X, nameOf(Side.X))
                    .withTag(GameRecord.PLAYER_O, nameOf(Side.O));
        }

        public String summary() {
            String opener = verdict.game().openingRule() == OpeningRule.NONE ? "" : names.get(Seat.FIRST) + " opened; ";
            return opener + "X " + nameOf(Side.X) + ", O " + nameOf(Side.O) + ": "
                    + verdict.game().game().outcome().orElseThrow() + verdict.fault();
        }

        private String nameOf(Side side) {
            return requireNonNull(names.get(verdict.game().seatOf(side)));
        }
    }

    private final List<Entrant> entrants;
    private final List<Pairing> pairings = new ArrayList<>();
    private final LongFunction<SeatedGame> openings;
    private final Referee referee;
    private final long games;
    private final int concurrency;
    private final ExecutorService threads;
    private final CompletionService<Result> results;
    private final long seed;
    private volatile boolean stopped;
    private long started;
    private long finished;

    /**
     * Each opening, asked for by its number, is played twice with the seats exchanged. The seed decides those of all
     * the bots.
     */
    public Match(
            List<Entrant> entrants,
            LongFunction<SeatedGame> openings,
            Referee referee,
            int gamesOfAPair,
            int concurrency,
            long seed) {
        this.entrants = entrants;
        this.openings = openings;
        this.referee = referee;
        this.concurrency = concurrency;
        this.seed = seed;
        for (int second = 1; second < entrants.size(); second++) {
            for (int first = 0; first < second; first++) {
                pairings.add(new Pairing(first, second));
            }
        }
        games = (long) gamesOfAPair * pairings.size();
        threads = Executors.newFixedThreadPool(concurrency);
        results = new ExecutorCompletionService<>(threads);
    }

    public long games() {
        return games;
    }

    /**
     * Empty after the last game, and once the program is told to stop. A game that was in progress then does not count.
     */
    public Optional<Result> next() throws IOException, InterruptedException {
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

    private Result play(long index) throws IOException, InterruptedException {
        long round = index / pairings.size();
        Pairing pair = pairings.get((int) (index % pairings.size()));
        Pairing pairing = round % 2 == 0 ? pair : pair.swapped();
        List<Entrant> seated = List.of(entrants.get(pairing.first()), entrants.get(pairing.second()));
        SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + index);
        List<Bot> bots = new ArrayList<>();
        try {
            for (Entrant entrant : seated) {
                bots.add(entrant.bots().forGame(seeds.nextLong()));
            }
            Map<Seat, String> names = Map.of(
                    Seat.FIRST, seated.get(0).name(), Seat.SECOND, seated.get(1).name());
            return new Result(
                    index + 1, pairing, names, referee.play(openings.apply(round / 2), bots.get(0), bots.get(1)));
        } finally {
            for (Bot bot : bots) {
                if (bot instanceof ExternalEngine program) {
                    program.close();
                }
            }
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
    }

    public synchronized void stop() {
        stopped = true;
        threads.shutdownNow();
    }
}
