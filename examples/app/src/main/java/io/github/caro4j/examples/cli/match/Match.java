package io.github.caro4j.examples.cli.match;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.files.IoConsumer;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.gomocup.ExternalEngine;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.text.Phrases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * A match in which every pair of players plays the same number of games, on several threads. Each pair plays each
 * opening twice, with the seats exchanged.
 *
 * @param seed the seed from which those of all the bots are derived
 */
public record Match(Bots players, List<SeatedGame> openings, Limits limits, int gamesPerPair, long seed) {
    private static final long SECONDS_TO_STOP = 10;

    /**
     * A game that has ended.
     *
     * @param seating the indexes of the two players, with that of the first seat first
     * @param names the names of the two players, in the same order
     */
    public record Result(long number, List<Integer> seating, List<String> names, Referee.Verdict verdict) {
        public GameRecord toRecord() {
            SeatedGame game = verdict.game();
            return (game.openingRule() == OpeningRule.NONE ? GameRecord.of(game.game()) : GameRecord.of(game))
                    .withTag(GameRecord.PLAYER_X, nameOf(Side.X))
                    .withTag(GameRecord.PLAYER_O, nameOf(Side.O));
        }

        public String summary() {
            String opener = verdict.game().openingRule() == OpeningRule.NONE ? "" : names.get(0) + " opened; ";
            Outcome outcome = verdict.game().game().outcome().orElseThrow();
            String end = verdict.fault().isEmpty()
                    ? Phrases.in(Locale.ENGLISH).of(outcome)
                    : outcome.winner().orElseThrow() + " wins because " + verdict.fault();
            return opener + "X " + nameOf(Side.X) + ", O " + nameOf(Side.O) + ": " + end;
        }

        int playerIn(Seat seat) {
            return seating.get(seat == Seat.FIRST ? 0 : 1);
        }

        private String nameOf(Side side) {
            return names.get(verdict.game().seatOf(side) == Seat.FIRST ? 0 : 1);
        }
    }

    /** Returns the number of games in the whole match. */
    public long games() {
        return (long) gamesPerPair * pairs().size();
    }

    private List<List<Integer>> pairs() {
        return IntStream.range(0, players.names().size())
                .boxed()
                .flatMap(second -> IntStream.range(0, second).mapToObj(first -> List.of(first, second)))
                .toList();
    }

    /**
     * Plays until the last game has ended, or until it should stop. Games that are still running then do not count.
     *
     * @param listener receives each game when it ends, on the calling thread
     */
    public void play(int concurrency, BooleanSupplier shouldStop, IoConsumer<Result> listener)
            throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(concurrency);
        CompletionService<Result> results = new ExecutorCompletionService<>(threads);
        try {
            for (long started = 0, finished = 0; finished < games() && !shouldStop.getAsBoolean(); ) {
                // A game is submitted only when a thread is free. A match with an SPRT may ask for millions of games.
                while (started < Math.min(games(), finished + concurrency)) {
                    long index = started++;
                    Future<Result> unused = results.submit(() -> playGame(index));
                }
                Future<Result> game = results.poll(100, TimeUnit.MILLISECONDS);
                if (game != null && !shouldStop.getAsBoolean()) {
                    finished++;
                    listener.accept(game.get());
                }
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError tooManyEngines) {
                throw tooManyEngines;
            }
            throw new IOException(SafeFiles.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        } finally {
            // The wait lets each running game close its external programs before the JVM exits.
            threads.shutdownNow();
            threads.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
        }
    }

    private Result playGame(long index) throws IOException, InterruptedException {
        // In one round, every pair plays one game.
        List<List<Integer>> pairs = pairs();
        long round = index / pairs.size();
        List<Integer> pair = pairs.get((int) (index % pairs.size()));
        List<Integer> seating = round % 2 == 0 ? pair : List.of(pair.get(1), pair.get(0));
        SeatedGame opening = openings.get((int) (round / 2 % openings.size()));
        SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + index);
        List<Bot> bots = new ArrayList<>();
        try {
            for (int player : seating) {
                bots.add(players.create(player, seeds.nextLong()));
            }
            List<String> names = seating.stream().map(players.names()::get).toList();
            return new Result(index + 1, seating, names, Referee.play(opening, bots.get(0), bots.get(1), limits));
        } finally {
            for (Bot bot : bots) {
                if (bot instanceof ExternalEngine program) {
                    program.close();
                }
            }
        }
    }
}
