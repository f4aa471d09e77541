package io.github.caro4j.examples.cli.match;

import io.github.caro4j.Outcome;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.gomocup.ExternalEngineException;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Plays one game between two bots, and measures how long they take. */
final class Referee {
    /** A bot loses on time only if it is later than its limit by more than this. */
    private static final Duration TOLERANCE = Duration.ofSeconds(1);

    /**
     * A game that has ended.
     *
     * @param fault what an external program did wrong to lose the game, or an empty string
     * @param nanos the times of each seat's moves, in nanoseconds
     */
    record Verdict(SeatedGame game, String fault, Map<Seat, LongSummaryStatistics> nanos) {}

    private Referee() {}

    /** An interrupt ends the game with no verdict, because a bot that is interrupted moves badly or not at all. */
    static Verdict play(SeatedGame start, Bot first, Bot second, Limits limits) throws InterruptedException {
        SeatedGame game = start;
        String fault = "";
        Map<Seat, LongSummaryStatistics> times = new EnumMap<>(Seat.class);
        while (!game.isOver()) {
            Seat seat = game.seatToAct();
            long begun = System.nanoTime();
            try {
                SeatAction action = (seat == Seat.FIRST ? first : second).act(game, limits);
                // Timing begins after a seat's first stone, because that move includes the start-up of a program.
                long nanos = System.nanoTime() - begun;
                LongSummaryStatistics timed = times.get(seat);
                if (timed != null) {
                    timed.accept(nanos);
                } else if (action instanceof SeatAction.Place) {
                    times.put(seat, new LongSummaryStatistics());
                }
                long allowed = limits.time()
                        .map(time -> time.plus(TOLERANCE).toNanos())
                        .orElse(Long.MAX_VALUE);
                game = timed != null && nanos > allowed ? forfeit(game, Outcome.Reason.TIME) : game.apply(action);
            } catch (ExternalEngineException e) {
                fault = String.valueOf(e.getMessage());
                boolean timedOut = e.kind() == ExternalEngineException.Kind.TIMED_OUT;
                game = forfeit(game, timedOut ? Outcome.Reason.TIME : Outcome.Reason.FOUL);
                // Ctrl+C also reaches the programs, and kills them a moment before the match notices it. This pause
                // gives the match time to stop, so that it does not record such a game as a loss.
                Thread.sleep(300);
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
        return new Verdict(game, fault, times);
    }

    private static SeatedGame forfeit(SeatedGame game, Outcome.Reason reason) {
        return game.end(Outcome.win(game.sideOf(game.seatToAct().other()), reason));
    }
}
