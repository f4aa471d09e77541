package io.github.caro4j.examples.web.page;

import static java.util.stream.Collectors.toList;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.Refusal;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Request;
import io.github.caro4j.room.Room;
import io.github.caro4j.study.Grade;
import io.github.caro4j.study.Judgement;
import io.github.caro4j.text.Phrases;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Collects what the page shows of a game, a room or a move. The seats are 0 and 1, and -1 stands for no seat. The file
 * {@code src/main/types/classes.wasm-runtime.d.ts} describes each property for the scripts.
 *
 * @param phrases the sentences in the player's language
 */
record Views(Phrases phrases) {
    private static final List<Seat> SEATS = List.of(Seat.FIRST, Seat.SECOND);
    private static final List<Refusal> FOULS = List.of(Refusal.OVERLINE, Refusal.DOUBLE_FOUR, Refusal.DOUBLE_THREE);

    Map<String, Object> of(SeatedGame game) {
        Board board = game.game().board();
        List<Cell> cells = IntStream.range(0, board.width() * board.height())
                .mapToObj(index -> new Cell(index % board.width(), index / board.width()))
                .collect(toList());
        Map<String, Object> view = new HashMap<>();
        view.put("text", game);
        view.put(
                "restart",
                SeatedGame.start(game.openingRule(), game.game().history().start()));
        view.put("rules", board.rules().name());
        view.put("howToWin", phrases.of(board.rules()));
        view.put("opening", game.openingRule());
        view.put("size", board.width());
        view.put("cells", cells);
        view.put("marks", cells.stream().map(board::at).collect(toList()));
        view.put("fouls", Map.of(Side.X, fouls(board, Side.X), Side.O, fouls(board, Side.O)));
        view.put("actions", game.actions());
        view.put("legalActions", game.legalActions());
        view.put("offers", game.offers());
        view.put("sideToMove", board.sideToMove());
        view.put("seatToAct", SEATS.indexOf(game.seatToAct()));
        view.put("seatOfX", SEATS.indexOf(game.seatOf(Side.X)));
        view.put("prompt", phrases.prompt(game));
        view.put("over", game.isOver());
        view.put("winner", game.winner().map(SEATS::indexOf).orElse(-1));
        view.put("winningLine", board.outcome().map(Outcome::line).orElse(List.of()));
        return view;
    }

    private static List<Cell> fouls(Board board, Side side) {
        return board.cells(Mark.EMPTY).stream()
                .filter(cell ->
                        board.refusal(side, cell).filter(FOULS::contains).isPresent())
                .collect(toList());
    }

    Map<String, Object> of(Room room, Instant now) {
        Map<String, Object> view = new HashMap<>();
        view.put("game", of(room.seated()));
        view.put("clock", room.timeControl());
        view.put("running", room.deadline().isPresent());
        view.put(
                "timeLeft",
                SEATS.stream().map(seat -> timeLeft(room, seat, now).toMillis()).collect(toList()));
        view.put("canAbort", room.canAbort());
        for (Request request : Request.values()) {
            int askedBy = room.requestBy(request).map(SEATS::indexOf).orElse(-1);
            Stream<Boolean> mayAsk =
                    SEATS.stream().map(seat -> room.refusal(seat, request).isEmpty());
            view.put(request.name(), Map.of("askedBy", askedBy, "mayAsk", mayAsk.collect(toList())));
        }
        return view;
    }

    /**
     * Returns the time to show on a seat's clock. For the seat to act, this is the time until its deadline. With a
     * limit for each turn, that can be less than the time in its bank.
     */
    private static Duration timeLeft(Room room, Seat seat, Instant now) {
        boolean acting = room.seated().seatToAct() == seat;
        // A paused room has no deadline, so this asks what the deadline would be if the clock started now.
        Optional<Instant> deadline = (room.isPaused() ? room.resume(now) : room).deadline();
        if (acting && deadline.isPresent()) {
            return Duration.between(now, deadline.get());
        }
        return acting && room.seated().game().outcome().map(Outcome::reason).orElse(null) == Outcome.Reason.TIME
                ? Duration.ZERO
                : room.timeLeft(seat, now).or(room.timeControl()::turnLimit).orElse(Duration.ZERO);
    }

    /** The lines are the threats that the move makes, and the threats that the opponent has before the move. */
    Map<String, Object> of(Explanation move) {
        Threats before = Threats.of(move.board());
        List<Object> lines = Stream.concat(
                        move.made().stream(), before.standing(move.side().opponent()).stream())
                .map(threat -> Map.of("side", threat.side(), "stones", threat.stones()))
                .collect(toList());
        return Map.of("sentences", phrases.of(move), "lines", lines, "run", move.run());
    }

    Map<String, Object> of(Judgement judged) {
        Map<String, Object> view = new HashMap<>(of(judged.explanation()));
        view.put("sentences", phrases.of(judged));
        view.put("ply", judged.ply());
        view.put("mistake", judged.grade() != Grade.GOOD);
        view.put("betterLine", judged.betterLine());
        view.put("chanceOfX", judged.move().side() == Side.X ? judged.after() : 1 - judged.after());
        return view;
    }
}
