package io.github.caro4j.examples.cli;

import io.github.caro4j.Outcome;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Bot;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;

/** Plays one game between two bots, and keeps their time. */
final class Referee {
    private static final Duration TOLERANCE = Duration.ofSeconds(1);

    /** A game that has ended, and what a forfeit was for. */
    record Verdict(SeatedGame game, String fault) {}

    private final Limits limits;

    Referee(Limits limits) {
        this.limits = limits;
    }

    /** An interrupt leaves no verdict, since a bot that is stopped answers badly or not at all. */
    Verdict play(SeatedGame start, Bot first, Bot second) throws InterruptedException {
        SeatedGame game = start;
        String fault = "";
        Set<Seat> started = EnumSet.noneOf(Seat.class);
        while (game.game().outcome().isEmpty()) {
            Seat seat = game.seatToAct();
            long begun = System.nanoTime();
            try {
                SeatAction action = (seat == Seat.FIRST ? first : second).act(game, limits);
                // A seat's first stone is not timed here, since it includes a program's start.
                boolean timed = action instanceof SeatAction.Place ? !started.add(seat) : started.contains(seat);
                game = timed && isLate(begun) ? forfeit(game, Outcome.Reason.TIME) : game.apply(action);
            } catch (UncheckedIOException e) {
                fault = " (" + e.getMessage() + ")";
                game = forfeit(
                        game,
                        isLate(begun) && String.valueOf(e.getMessage()).contains("in time")
                                ? Outcome.Reason.TIME
                                : Outcome.Reason.FOUL);
                // Ctrl+C reaches the programs too, and kills them a moment before the match hears of it.
                Thread.sleep(300);
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
        return new Verdict(game, fault);
    }

    private boolean isLate(long begun) {
        return limits.time()
                .filter(time -> time.plus(TOLERANCE)
                        .minusNanos(System.nanoTime() - begun)
                        .isNegative())
                .isPresent();
    }

    private static SeatedGame forfeit(SeatedGame game, Outcome.Reason reason) {
        return game.end(Outcome.win(game.seatOf(Side.X) == game.seatToAct() ? Side.O : Side.X, reason));
    }
}
