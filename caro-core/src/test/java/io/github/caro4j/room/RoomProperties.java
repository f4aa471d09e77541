package io.github.caro4j.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.End;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.RefusedException;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RoomProperties {
    private static final List<String> CONTROLS = List.of("none", "20+1", "3+0", "1/turn", "30+0.25,1.5/turn");

    @Property(tries = 600, seed = "1")
    void aRoomDoesWhatThePlainModelDoes(@ForAll long seed, @ForAll OpeningRule opening) {
        Random random = new Random(seed);
        boolean small = opening == OpeningRule.NONE || opening == OpeningRule.SWAP2;
        SeatedGame start = SeatedGame.start(
                opening, random.nextBoolean() ? RuleSet.RENJU : RuleSet.CARO, small && random.nextBoolean() ? 5 : 15);
        TimeControl control = TimeControl.parse(CONTROLS.get(random.nextInt(CONTROLS.size())));
        Room room = Room.open(start, control, Instant.ofEpochMilli(-500));
        PlainRoom plain = new PlainRoom(start, control, -500);
        boolean tookBack = false;
        boolean tookBackInAPause = false;
        boolean carried = false;
        for (int step = 0; step < 120; step++) {
            Room before = room;
            room = step(room, plain, random);
            room = random.nextInt(4) == 0 ? reread(room) : room;
            assertThat(room.seated()).isEqualTo(plain.game);
            assertThat(room.version()).isEqualTo(plain.version);
            assertThat(room.deadline().map(Instant::toEpochMilli)).isEqualTo(plain.deadline());
            for (Seat seat : Seat.values()) {
                assertThat(room.timeLeft(seat, Instant.ofEpochMilli(plain.now)))
                        .isEqualTo(control.bank().map(any -> Duration.ofMillis(plain.banks.get(seat))));
            }
            assertThat(room.isPaused()).isEqualTo(plain.paused);
            assertThat(room.canAbort()).isEqualTo(plain.canAbort());
            assertThat(room.timesSpent()).isEqualTo(plain.timesSpent);
            assertThat(room.timesLeft()).isEqualTo(control.bank().isPresent() ? plain.timesLeft : List.of());
            for (Request request : Request.values()) {
                assertThat(room.requestBy(request).orElse(null)).isEqualTo(plain.standing.get(request));
                for (Seat seat : Seat.values()) {
                    assertThat(room.refusal(seat, request)).isEqualTo(plain.refusal(seat, request));
                }
            }
            assertThat(!before.seated().isOver() || room.equals(before))
                    .as("a finished room stays as it is")
                    .isTrue();
            if (room.seated().game().ply() < before.seated().game().ply()) {
                tookBack = true;
                tookBackInAPause |= room.isPaused();
                carried |= room.toString().contains("carried=");
                assertThat(room.seated().seatOf(Side.X))
                        .isEqualTo(before.seated().seatOf(Side.X));
            }
        }
        Coverage.atLeast(50, "a take-back", tookBack);
        Coverage.atLeast(20, "a take-back in a pause", tookBackInAPause);
        Coverage.atLeast(20, "added time that outlasts its turn", carried);
        Coverage.atLeast(10, "an abort", room.toString().contains("end=none:aborted"));
        GameRecord record =
                GameRecord.parse(GameRecord.of(room).format(Format.SGF)).get(0);
        assertThat(record.replaySeated(start.game().board().rules())).contains(room.seated());
    }

    private static Room reread(Room room) {
        Room read = Room.parse(room.toString());
        assertThat(read).isEqualTo(room).hasSameHashCodeAs(room);
        return read;
    }

    private static Room step(Room room, PlainRoom plain, Random random) {
        long time = random.nextInt(150) == 0
                ? plain.deadline().orElse(0L) + random.nextInt(2)
                : plain.now + random.nextInt(250) - 30;
        Instant now = Instant.ofEpochMilli(time).plusNanos(random.nextInt(1_000_000));
        Seat seat = random.nextBoolean() ? Seat.FIRST : Seat.SECOND;
        Request request = random.nextInt(5) == 0 ? Request.DRAW : Request.TAKE_BACK;
        int choice = random.nextInt(230);
        if (choice < 110) {
            List<SeatAction> legal = plain.game.legalActions();
            SeatAction action = legal.isEmpty() || choice < 5
                    ? new SeatAction.Place(new Cell(2, 2))
                    : choice < 10 ? new SeatAction.Pass() : legal.get(random.nextInt(legal.size()));
            Seat actor = choice < 90 ? plain.game.seatToAct() : seat;
            return alike(plain.act(actor, action, time), room, () -> room.act(actor, action, now));
        } else if (choice < 145) {
            return alike(plain.request(seat, request, time), room, () -> room.request(seat, request, now));
        } else if (choice < 180) {
            boolean yes = choice < 172;
            return alike(
                    plain.answer(seat, request, yes, time),
                    room,
                    () -> yes ? room.accept(seat, request, now) : room.decline(seat, request, now));
        } else if (choice < 200) {
            return alike(
                    plain.addTime(seat, choice, time), room, () -> room.addTime(seat, Duration.ofMillis(choice), now));
        } else if (choice == 200) {
            return alike(plain.resign(seat, time), room, () -> room.resign(seat, now));
        } else if (choice < 213) {
            return alike(plain.setPaused(true, time), room, () -> room.pause(now));
        } else if (choice < 220) {
            return alike(plain.setPaused(false, time), room, () -> room.resume(now));
        } else if (choice < 222) {
            return alike(plain.abort(time), room, () -> room.abort(now));
        }
        plain.at(time);
        return room.at(now);
    }

    private static Room alike(Optional<Refusal> expected, Room before, Supplier<Room> call) {
        if (expected.isEmpty()) {
            return call.get();
        }
        assertThatThrownBy(call::get)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.refusal()).isEqualTo(expected.get()));
        return before;
    }

    @Property(tries = 500, seed = "3")
    void theEndOfAFullBoardIsJudgedAsByTryingEveryMove(@ForAll Random random) {
        RuleSet rules = random.nextBoolean()
                ? Samples.pick(random, RuleSet.presets())
                : RuleSet.of("four", run -> run.length() == 4 && run.ends(End.OPPONENT) < 2);
        SeatedGame start =
                SeatedGame.start(OpeningRule.NONE, Board.empty(rules, 6 + random.nextInt(2), 3 + random.nextInt(3)));
        Room room = Room.open(start, TimeControl.parse("10+0"), Instant.EPOCH);
        boolean outOfMoves = false;
        while (!room.seated().isOver()) {
            Board board = room.seated().game().board();
            Side waiting = board.sideToMove().opponent();
            if (board.cells(Mark.EMPTY).size() <= 8) {
                boolean wins = PlainRoom.canWin(board, waiting, new HashSet<>());
                outOfMoves |= !wins && board.canStillWin(waiting);
                assertThat(room.at(Instant.MAX).seated().game().outcome())
                        .as("%s", room)
                        .contains(wins ? Outcome.win(waiting, Outcome.Reason.TIME) : Outcome.draw(Outcome.Reason.TIME));
            }
            Cell cell = Samples.pick(random, board.legalMoves());
            room = room.act(room.seated().seatToAct(), new SeatAction.Place(cell), Instant.EPOCH);
            Board after = board.play(cell);
            assertThat(room.seated().isOver())
                    .isEqualTo(after.isOver() || !(after.canStillWin(Side.X) || after.canStillWin(Side.O)));
        }
        Coverage.atLeast(50, "room for a run but too few moves", outOfMoves);
        Coverage.atLeast(50, "a dead board", room.toString().contains("dead_board"));
    }

    @Property(tries = 300, seed = "2")
    void aSideCanStillWinIfSomeStonesWouldMakeItsRun(@ForAll long seed) {
        Random random = new Random(seed);
        List<RuleSet> free = RuleSet.presets().stream()
                .filter(rules -> rules.restrictions().isEmpty())
                .toList();
        RuleSet rules = free.get(random.nextInt(free.size()));
        List<Mark> row = random.ints(8, 0, 12)
                .mapToObj(n -> n < 5 ? Mark.X : n < 9 ? Mark.EMPTY : n < 11 ? Mark.O : Mark.WALL)
                .toList();
        boolean possible = false;
        for (int filling = 0; filling < 1 << row.size(); filling++) {
            possible |= boardOf(rules, row, filling).winner().equals(Optional.of(Side.X));
        }
        Board board = boardOf(rules, row, 0);
        assertThat(board.canStillWin(Side.X))
                .isEqualTo(board.toMutable().canStillWin(Side.X))
                .isEqualTo(possible);
    }

    /** One row between two of walls. The filling has a bit for each empty cell that gets an X. */
    private static Board boardOf(RuleSet rules, List<Mark> row, int filling) {
        Board.Builder builder = Board.builder(rules, row.size(), 3);
        for (int x = 0; x < row.size(); x++) {
            builder.put(new Cell(x, 0), Mark.WALL)
                    .put(new Cell(x, 2), Mark.WALL)
                    .put(new Cell(x, 1), row.get(x) == Mark.EMPTY && (filling >> x & 1) == 1 ? Mark.X : row.get(x));
        }
        return builder.build();
    }
}
