package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.opening.Duty;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The time for a server to handle one request in a room of 60 moves: it parses the room, acts, and writes the room. The
 * baseline only parses the names of the moves and plays them on a board.
 */
public class RoomBenchmark extends Defaults {
    private static final int MOVES = 60;

    @Param({"NONE", "SWAP2"})
    public OpeningRule opening = OpeningRule.NONE;

    private String names;
    private String text;
    private SeatAction next;
    private Instant now;

    @Setup
    public void play() throws IOException {
        int[] moves = Games.beginnings(games, 15, MOVES + 1, 1).findFirst().orElseThrow();
        now = Instant.parse("2026-01-01T00:00:00Z");
        Room room = Room.open(SeatedGame.start(opening, RuleSet.CARO, 15), TimeControl.parse("300+5"), now);
        while (room.seated().game().ply() < MOVES) {
            SeatedGame game = room.seated();
            now = now.plusMillis(1000 + 97L * game.game().ply());
            room = room.act(
                    game.seatToAct(),
                    game.duty() == Duty.CHOOSE_COLOUR
                            ? new SeatAction.Take(Side.O)
                            : new SeatAction.Place(Games.cell(moves[game.game().ply()])),
                    now);
        }
        text = room.toString();
        next = new SeatAction.Place(Games.cell(moves[MOVES]));
        names = Arrays.stream(moves)
                .limit(MOVES)
                .mapToObj(move -> Games.cell(move).toString())
                .collect(Collectors.joining(" "));
    }

    @Benchmark
    public int replay() {
        Board board = Board.empty(RuleSet.CARO, 15);
        for (Cell cell : Cell.parseAll(names)) {
            board = board.play(cell);
        }
        return Games.checked(board.stoneCount(), MOVES);
    }

    @Benchmark
    public String handler() {
        Room room = Room.parse(text);
        room = room.act(room.seated().seatToAct(), next, now);
        Games.checked(room.seated().game().ply(), MOVES + 1);
        return room.toString();
    }
}
