package io.github.caro4j.room;

import io.github.caro4j.Board;
import io.github.caro4j.Mark;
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
    private record Turn(SeatedGame game, Map<Seat, Long> banks, Map<Seat, Long> given, int actions) {}

    SeatedGame game;
    long version;
    long now;
    boolean paused;
    final List<Duration> timesSpent = new ArrayList<>();
    final Map<Seat, Long> banks = new HashMap<>();
    final Map<Request, Seat> standing = new HashMap<>();
    final List<Duration> timesLeft = new ArrayList<>();
    private final Set<List<Object>> asked = new HashSet<>();
    private final List<Turn> turns = new ArrayList<>();
    private final long increment;
    private final long limit;
    private final boolean hasBank;
    private long turnLeft;
    private long thinking;
    private final List<Seat> actors = new ArrayList<>();

    /** All the time that each seat has ever been given. */
    private final Map<Seat, Long> given = new HashMap<>(Map.of(Seat.FIRST, 0L, Seat.SECOND, 0L));

    /** The time that a take-back has left for each seat's next turn. */
    private final Map<Seat, Long> forNextTurn = new HashMap<>(given);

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
        Seat seat = game.seatToAct();
        long extra = forNextTurn.put(seat, 0L);
        turnLeft = limit + extra;
        thinking = 0;
        // The copy is from before the extra time was given, so that another take-back finds that time again.
        Map<Seat, Long> banksBefore = new HashMap<>(banks);
        Map<Seat, Long> givenBefore = new HashMap<>(given);
        banksBefore.merge(seat, -extra, Long::sum);
        givenBefore.merge(seat, -extra, Long::sum);
        turns.add(new Turn(game, banksBefore, givenBefore, actors.size()));
    }

    Optional<Long> deadline() {
        return Stream.of(hasBank ? banks.get(game.seatToAct()) : null, limit > 0 ? turnLeft : null)
                .filter(left -> left != null && !game.isOver() && !paused)
                .min(Long::compare)
                .map(left -> now + left);
    }

    private void runTo(long time) {
        long passed = Math.max(0, time - now);
        if (!paused) {
            banks.merge(game.seatToAct(), -passed, Long::sum);
            turnLeft -= passed;
            thinking += passed;
        }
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
                game.isOpening() || canWin(game.game().board(), other, new HashSet<>())
                        ? Outcome.win(other, Outcome.Reason.TIME)
                        : Outcome.draw(Outcome.Reason.TIME));
        version++;
        return true;
    }

    /** Whether some series of legal moves ends in a win for the side. Only a board that is nearly full is searched. */
    static boolean canWin(Board board, Side side, Set<Board> seen) {
        if (board.isOver() || !board.canStillWin(side)) {
            return board.winner().equals(Optional.of(side));
        }
        return board.cells(Mark.EMPTY).size() > 13
                || (seen.add(board)
                        && board.legalMoves().stream().anyMatch(cell -> canWin(board.play(cell), side, seen)));
    }

    Optional<Refusal> setPaused(boolean stopped, long time) {
        return call(time, null, paused == stopped ? null : () -> paused = stopped);
    }

    boolean canAbort() {
        return !game.isOver() && !actors.containsAll(List.of(Seat.values()));
    }

    Optional<Refusal> abort(long time) {
        return call(
                time, canAbort() ? null : Refusal.TOO_LATE_TO_ABORT, () -> end(Outcome.draw(Outcome.Reason.ABORTED)));
    }

    private void end(Outcome outcome) {
        game = game.end(outcome);
        paused = false;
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
                    asked.removeIf(entry -> entry.contains(seat) || entry.contains(Request.TAKE_BACK));
                    paused = false;
                    actors.add(seat);
                    timesSpent.add(Duration.ofMillis(thinking));
                    thinking = 0;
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

    Optional<Refusal> refusal(Seat seat, Request request) {
        if (game.isOver()) {
            return Optional.of(Refusal.GAME_OVER);
        } else if (request == Request.DRAW && standing.get(request) == seat.other()) {
            return Optional.empty();
        } else if (asked.contains(List.of(seat, request)) || standing.get(request) == seat) {
            return Optional.of(Refusal.ALREADY_ASKED);
        }
        return request == Request.TAKE_BACK && lastTurnOf(seat) < 0
                ? Optional.of(Refusal.NO_TAKE_BACK)
                : Optional.empty();
    }

    Optional<Refusal> request(Seat seat, Request request, long time) {
        if (request == Request.DRAW && standing.get(request) == seat.other()) {
            return answer(seat, request, true, time);
        }
        return call(time, refusal(seat, request).orElse(null), () -> {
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
                takeBack(lastTurnOf(seat.other()));
            }
        });
    }

    private void takeBack(int index) {
        Turn turn = turns.get(index);
        for (Turn undone : turns.subList(index, index + 2)) {
            Seat owner = undone.game.seatToAct();
            banks.put(owner, turn.banks.get(owner) + given.get(owner) - turn.given.get(owner));
            forNextTurn.put(owner, given.get(owner) - undone.given.get(owner));
        }
        turns.subList(index, turns.size()).clear();
        game = turn.game;
        List.of(actors, timesLeft, timesSpent)
                .forEach(list -> list.subList(turn.actions, list.size()).clear());
        standing.clear();
        asked.removeIf(entry -> entry.contains(Request.TAKE_BACK));
        beginTurn();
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
                            given.merge(seat, millis, Long::sum);
                            turnLeft += toTurn ? millis : 0;
                        });
    }
}
