package io.github.caro4j.examples.web.server;

import io.github.caro4j.examples.web.page.NewGame;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Request;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A room together with its players. A table is immutable, and Jackson stores it as JSON.
 *
 * @param room the game and its clocks
 * @param players the players in the order of their seats; moves are accepted once there are two
 * @param rematchBy the index of the seat that has asked for another game, or -1 if neither has
 */
record Table(Room room, List<Player> players, int rematchBy) {
    private static final Duration LONGEST_WAIT = Duration.ofHours(3);

    /** After an outage, the clock waits this long for the player to act to come back. */
    private static final Duration TIME_TO_RETURN = Duration.ofMinutes(1);

    /** What the page sends to create a room. */
    record Terms(
            String token, String name, String rules, int size, int walls, OpeningRule opening, TimeControl clock) {}

    Table {
        players = List.copyOf(players);
    }

    static Table open(Terms terms, Instant now) {
        TimeControl clock = terms.clock;
        if (Stream.of(clock.bank(), Optional.of(clock.increment()), clock.turnLimit())
                .flatMap(Optional::stream)
                .anyMatch(time -> time.compareTo(LONGEST_WAIT) > 0)) {
            throw new IllegalArgumentException(
                    "a clock gives at most " + LONGEST_WAIT.toHours() + " hours, not " + clock);
        }
        SeatedGame game = NewGame.start(terms.rules, terms.size, terms.walls, terms.opening);
        Player host = Player.of(Player.keyOf(terms.token), terms.name);
        return new Table(Room.open(game, clock, now), List.of(host), -1).pause(now);
    }

    /** Returns the index of the seat that the player with this key holds, or -1 for a spectator. */
    int seatOf(String key) {
        return players.stream().map(Player::key).toList().indexOf(key);
    }

    /** Returns whether an outage has stopped the clocks. A game that has not begun is paused for another reason. */
    boolean isInterrupted() {
        return room.isPaused() && !room.canAbort();
    }

    /**
     * Returns when the server must look at this table again, if it is stored now. An interrupted game has no deadline,
     * but it must go on at some time. Otherwise a player could avoid a loss by staying away.
     */
    Optional<Instant> due(Instant now) {
        return isInterrupted() ? Optional.of(now.plus(TIME_TO_RETURN)) : room.deadline();
    }

    Table pause(Instant now) {
        return room.seated().isOver() ? this : with(room.pause(now));
    }

    Table resume(Instant now) {
        return isInterrupted() ? with(room.resume(now)) : this;
    }

    Table with(Room changed) {
        return new Table(changed, players, rematchBy);
    }

    Table sit(Player guest, Instant now) {
        if (seatOf(guest.key()) >= 0) {
            return this;
        } else if (players.size() == 2) {
            throw new Refused("SEAT_TAKEN", "both seats are taken");
        }
        return newGame(List.of(players.get(0), guest), now);
    }

    /**
     * Carries out a command. {@code seen} is the number of actions that the sender had seen. A move that arrives late
     * or twice has an old number, and so it is not played in a later position.
     */
    Table apply(String key, String command, int seen, Instant now) {
        if (seatOf(key) < 0) {
            throw new Refused("NOT_SEATED", "that token holds no seat");
        } else if (players.size() < 2) {
            throw new Refused("NOT_STARTED", "the other seat is still empty");
        }
        Seat seat = seatOf(key) == 0 ? Seat.FIRST : Seat.SECOND;
        String[] words = command.split(" ", 2);
        String rest = words[words.length - 1];
        return switch (words[0]) {
            case "rematch" -> rematch(seatOf(key), now);
            case "abort" -> with(room.abort(now));
            case "resign" -> with(room.resign(seat, now));
            case "request" -> with(room.request(seat, Request.valueOf(rest), now));
            case "accept" -> with(room.accept(seat, Request.valueOf(rest), now));
            case "decline" -> with(room.decline(seat, Request.valueOf(rest), now));
            default -> {
                if (seen != room.seated().actions().size()) {
                    throw new Refused("STALE", "the game has moved on");
                }
                yield with(room.act(seat, SeatAction.parse(command), now));
            }
        };
    }

    private Table rematch(int seat, Instant now) {
        if (!room.seated().isOver()) {
            throw new Refused("STALE", "the game is not over");
        }
        return rematchBy == 1 - seat
                ? newGame(List.of(players.get(1), players.get(0)), now)
                : new Table(room, players, seat);
    }

    private Table newGame(List<Player> seated, Instant now) {
        SeatedGame game = SeatedGame.start(
                room.seated().openingRule(), room.seated().game().history().start());
        return new Table(Room.open(game, room.timeControl(), now), seated, -1);
    }
}
