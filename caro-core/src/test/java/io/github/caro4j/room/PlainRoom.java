package io.github.caro4j.room;

import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.Side;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of a room in the plainest code: it changes in place, and keeps a whole copy of the start of every turn. */
final class PlainRoom {
    private record Turn(SeatedGame game, Map<Seat, Long> banks, int actions) {}

    SeatedGame game;
    long version;
    long now;
    final Map<Seat, Long> banks = new HashMap<>();
    final Map<Request, Seat> standing = new HashMap<>();
    final List<Duration> timesLeft = new ArrayList<>();
    private final Set<List<Object>> asked = new HashSet<>();
    private final List<Turn> turns = new ArrayList<>();
    private final long increment;
    private final long limit;
    private final boolean hasBank;
    private long turnLeft;

    PlainRoom(SeatedGame game, TimeControl control, long now) {
        this.game = game;
        this.now = now;
        hasBank = control.bank().isPresent();
        increment = control.increment().toMillis();
        limit = control.turnLimit().map(Duration::toMillis).orElse(0L);
        for (Seat seat : Seat.values()) {
            banks.put(seat, control.bank().map(Duration::toMillis).orElse(0L));
        }
        beginTurn();
    }

    private void beginTurn() {
        turnLeft = limit;
        turns.add(new Turn(game, Map.copyOf(banks), timesLeft.size()));
    }

    Optional<Long> deadline() {
        return Stream.of(hasBank ? banks.get(game.seatToAct()) : null, limit > 0 ? turnLeft : null)
                .filter(left -> left != null && !game.isOver())
                .min(Long::compare)
                .map(left -> now + left);
    }

    private void runTo(long time) {
        long passed = Math.max(0, time - now);
        banks.merge(game.seatToAct(), -passed, Long::sum);
        turnLeft -= passed;
        now += passed;
    }

    /** Whether the time ran out. */
    boolean at(long time) {
        if (deadline().filter(deadline -> time > deadline).isEmpty()) {
            return false;
        }
        runTo(deadline().orElseThrow());
        Side other = game.sideOf(game.seatToAct().other());
        end(
                game.isOpening() || game.game().board().canStillWin(other)
                        ? Outcome.win(other, Outcome.Reason.TIME)
                        : Outcome.draw(Outcome.Reason.TIME));
        version++;
        return true;
    }

    private void end(Outcome outcome) {
        game = game.end(outcome);
        standing.clear();
    }

    private Optional<Refusal> call(long time, Refusal refusal, Runnable change) {
        if (game.isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        } else if (at(time)) {
            return Optional.empty();
        } else if (refusal == null && change != null) {
            runTo(time);
            change.run();
            version++;
        }
        return Optional.ofNullable(refusal);
    }

    Optional<Refusal> act(Seat seat, SeatAction action, long time) {
        return call(
                time,
                seat != game.seatToAct()
                        ? Refusal.NOT_YOUR_TURN
                        : game.refusal(action).orElse(null),
                () -> {
                    game = game.apply(action);
                    asked.removeIf(entry -> entry.contains(seat));
                    standing.remove(Request.TAKE_BACK);
                    standing.remove(Request.DRAW, seat.other());
                    banks.merge(seat, game.seatToAct() == seat ? 0 : increment, Long::sum);
                    timesLeft.add(Duration.ofMillis(banks.get(seat)));
                    if (game.seatToAct() != seat) {
                        beginTurn();
                    }
                    if (game.isOver()) {
                        standing.clear();
                    } else if (Stream.of(Side.values()).noneMatch(game.game().board()::canStillWin)) {
                        end(Outcome.draw(Outcome.Reason.DEAD_BOARD));
                    }
                });
    }

    Optional<Refusal> resign(Seat seat, long time) {
        return call(time, null, () -> end(Outcome.win(game.sideOf(seat).opponent(), Outcome.Reason.RESIGNATION)));
    }

    /** The seat's last finished turn, or -1. */
    private int lastTurnOf(Seat seat) {
        int turn = turns.size() - (game.seatToAct() == seat ? 3 : 2);
        return turn >= 0 && !turns.get(turn).game.isOpening() ? turn : -1;
    }

    Optional<Refusal> request(Seat seat, Request request, long time) {
        if (request == Request.DRAW && standing.get(request) == seat.other()) {
            return answer(seat, request, true, time);
        }
        Refusal refusal = asked.contains(List.of(seat, request)) || standing.get(request) == seat
                ? Refusal.ALREADY_ASKED
                : request == Request.TAKE_BACK && lastTurnOf(seat) < 0 ? Refusal.NO_TAKE_BACK : null;
        return call(time, refusal, () -> {
            asked.add(List.of(seat, request));
            standing.put(request, seat);
        });
    }

    Optional<Refusal> answer(Seat seat, Request request, boolean yes, long time) {
        return call(time, standing.get(request) == seat.other() ? null : Refusal.NO_REQUEST, () -> {
            standing.remove(request);
            if (yes && request == Request.DRAW) {
                end(Outcome.draw(Outcome.Reason.AGREEMENT));
            } else if (yes) {
                int index = lastTurnOf(seat.other());
                Turn turn = turns.get(index);
                turns.subList(index, turns.size()).clear();
                game = turn.game;
                timesLeft.subList(turn.actions, timesLeft.size()).clear();
                banks.putAll(turn.banks);
                beginTurn();
            }
        });
    }

    Optional<Refusal> addTime(Seat seat, long millis, long time) {
        boolean toTurn = limit > 0 && seat == game.seatToAct();
        return call(
                time,
                null,
                !hasBank && !toTurn
                        ? null
                        : () -> {
                            banks.merge(seat, millis, Long::sum);
                            turnLeft += toTurn ? millis : 0;
                        });
    }
}
