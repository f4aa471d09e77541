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
import java.util.EnumSet;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;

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
        Set<Seat> started = EnumSet.noneOf(Seat.class);
        Map<Seat, LongSummaryStatistics> times = new EnumMap<>(Seat.class);
        while (!game.isOver()) {
            Seat seat = game.seatToAct();
            long begun = System.nanoTime();
            try {
                SeatAction action = (seat == Seat.FIRST ? first : second).act(game, limits);
                // Timing begins after a seat's first stone, because that move includes the start-up of a program.
                boolean timed = action instanceof SeatAction.Place ? !started.add(seat) : started.contains(seat);
                long nanos = System.nanoTime() - begun;
                if (timed) {
                    times.computeIfAbsent(seat, any -> new LongSummaryStatistics())
                            .accept(nanos);
                }
                boolean late = timed
                        && limits.time()
                                .map(time -> nanos > time.plus(TOLERANCE).toNanos())
                                .orElse(false);
                game = late ? forfeit(game, Outcome.Reason.TIME) : game.apply(action);
            } catch (ExternalEngineException e) {
                fault = " (" + e.getMessage() + ")";
                game = forfeit(
                        game,
                        e.kind() == ExternalEngineException.Kind.TIMED_OUT ? Outcome.Reason.TIME : Outcome.Reason.FOUL);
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
