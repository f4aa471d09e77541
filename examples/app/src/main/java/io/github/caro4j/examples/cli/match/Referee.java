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
import java.util.Map;
import java.util.Set;

/** Plays one game between two bots, and keeps their time. */
public final class Referee {
    private static final Duration TOLERANCE = Duration.ofSeconds(1);

    /** A game that has ended, what a forfeit was for, and the time of each seat that had a timed move. */
    public record Verdict(SeatedGame game, String fault, Map<Seat, TimeUsed> times) {
        public double pointsOfFirst() {
            return game.winner().map(seat -> seat == Seat.FIRST ? 1.0 : 0.0).orElse(0.5);
        }
    }

    /** A bot throws this to give up. */
    public static final class Resignation extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Limits limits;

    private final int lastPly;

    /** A game that reaches the last ply is drawn. */
    public Referee(Limits limits, int lastPly) {
        this.lastPly = lastPly;
        this.limits = limits;
    }

    /** An interrupt leaves no verdict, since a bot that is stopped answers badly or not at all. */
    public Verdict play(SeatedGame start, Bot first, Bot second) throws InterruptedException {
        SeatedGame game = start;
        String fault = "";
        Set<Seat> started = EnumSet.noneOf(Seat.class);
        Map<Seat, TimeUsed> times = new EnumMap<>(Seat.class);
        while (!game.isOver() && game.game().ply() < lastPly) {
            Seat seat = game.seatToAct();
            long begun = System.nanoTime();
            try {
                SeatAction action = (seat == Seat.FIRST ? first : second).act(game, limits);
                // A seat's first stone is not timed here, since it includes a program's start.
                boolean timed = action instanceof SeatAction.Place ? !started.add(seat) : started.contains(seat);
                long nanos = System.nanoTime() - begun;
                if (timed) {
                    times.merge(seat, new TimeUsed(nanos, 1), TimeUsed::plus);
                }
                game = timed && isLate(nanos) ? forfeit(game, Outcome.Reason.TIME) : game.apply(action);
            } catch (Resignation e) {
                game = forfeit(game, Outcome.Reason.RESIGNATION);
            } catch (ExternalEngineException e) {
                fault = " (" + e.getMessage() + ")";
                game = forfeit(
                        game,
                        e.kind() == ExternalEngineException.Kind.TIMED_OUT ? Outcome.Reason.TIME : Outcome.Reason.FOUL);
                // Ctrl+C reaches the programs too, and kills them a moment before the match hears of it.
                Thread.sleep(300);
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
        return new Verdict(game.isOver() ? game : game.end(Outcome.draw(Outcome.Reason.ADJUDICATION)), fault, times);
    }

    private boolean isLate(long nanos) {
        return limits.time()
                .filter(time -> time.plus(TOLERANCE).minusNanos(nanos).isNegative())
                .isPresent();
    }

    private static SeatedGame forfeit(SeatedGame game, Outcome.Reason reason) {
        return game.end(Outcome.win(game.sideOf(game.seatToAct().other()), reason));
    }
}
