package io.github.caro4j.examples.web;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Explanation;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.engine.Threats;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.picture.Picture;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import io.github.caro4j.study.Puzzle;
import io.github.caro4j.study.Review;
import io.github.caro4j.text.Phrases;
import java.io.StringReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.JSExport;

/** Questions whose answers must be the same on the JVM and in a browser. The build compiles this to WebAssembly. */
public final class Probe {
    private Probe() {}

    @JSExport
    public static String answer(String topic, String input) {
        try {
            return String.valueOf(
                    switch (topic) {
                        case "perft" ->
                            perft(board(input).toMutable(), 3) + " "
                                    + board(input).legalMoves();
                        case "hash" ->
                            board(input).hash() + " " + board(input).canonicalSymmetry() + "\n" + board(input);
                        case "fouls" -> fouls(board(input));
                        case "explain" -> explanations(board(input));
                        case "room" -> room(input);
                        case "record" -> records(input);
                        case "picture" -> Picture.of(Game.parse(input)).toSvg();
                        case "solver" ->
                            List.of(
                                    Solver.shortestByFours(board(input), Limits.ofNodes(50_000)),
                                    Solver.prove(board(input), Limits.ofNodes(50_000)),
                                    Puzzle.of(board(input), Limits.ofNodes(50_000))
                                            .map(Puzzle::toString)
                                            .orElse("none"));
                        case "engine" -> engine(input);
                        case "review" -> Review.of(Game.parse(input), Engine.of(Level.MASTER), Limits.ofNodes(1_000));
                        case "search" ->
                            Engine.of(Level.MASTER)
                                    .analyse(board(input), Limits.ofNodes(300_000))
                                    .nodes();
                        default -> throw new AssertionError(topic);
                    });
        } catch (IllegalArgumentException | IllegalStateException e) {
            return "refused: " + e.getMessage();
        }
    }

    private static Board board(String game) {
        return Game.parse(game).board();
    }

    private static long perft(MutableBoard board, int depth) {
        long count = depth == 0 ? 1 : 0;
        for (Cell cell : depth == 0 ? List.<Cell>of() : board.toBoard().legalMoves()) {
            board.play(cell.x(), cell.y());
            count += perft(board, depth - 1);
            board.undo();
        }
        return count;
    }

    private static List<String> fouls(Board board) {
        List<String> fouls = new ArrayList<>();
        for (Cell cell : board.cells(Mark.EMPTY)) {
            board.refusal(cell).ifPresent(foul -> fouls.add(cell + " " + foul));
        }
        return fouls;
    }

    private static List<String> explanations(Board board) {
        List<String> texts = new ArrayList<>(List.of(Threats.of(board).toString()));
        for (Locale locale : List.of(Locale.ENGLISH, new Locale("vi"))) {
            Phrases phrases = Phrases.in(locale).withSideNames("Đen\n", "{0}");
            texts.add(phrases.of(board.rules()));
            texts.add(phrases.prompt(SeatedGame.parse("renju 15x15 opening=rif")));
            board.cells(Mark.EMPTY).forEach(cell -> texts.add(phrases.of(Explanation.of(board, cell))));
        }
        return texts;
    }

    /** Engines play the opening and some moves. */
    private static String room(String start) {
        Instant now = Instant.ofEpochMilli(1_800_000_000_123L);
        Room room = Room.open(SeatedGame.parse(start), TimeControl.parse("300+2.5,60/turn"), now);
        Engine engine = Engine.builder().strength(12).seed(7).build();
        for (int i = 0; i < 24 && !room.seated().isOver(); i++) {
            now = now.plusMillis(1_234 + i);
            room = Room.parse(room.act(room.seated().seatToAct(), engine.act(room.seated(), Limits.ofNodes(2_000)), now)
                    .toString());
        }
        room = room.at(now.plusSeconds(61));
        return room + "\n" + GameRecord.of(room).format(Format.SGF);
    }

    private static String records(String text) {
        StringBuilder all = new StringBuilder();
        for (GameRecord record : GameRecord.parse(text)) {
            String sgf = record.format(Format.SGF);
            all.append(sgf)
                    .append(record.problems())
                    .append(GameRecord.parse(sgf).get(0).format(Format.SGF))
                    .append(record.format(Format.TEXT));
        }
        return all + " "
                + GameRecord.stream(new StringReader(text), damage -> {}).count();
    }

    private static List<Game> engine(String start) {
        List<Game> games = new ArrayList<>();
        for (int strength : new int[] {1, 4, 7, 10, 14, 16}) {
            Engine engine = Engine.builder().strength(strength).seed(strength).build();
            Game game = Game.parse(start);
            while (game.ply() < 20 && !game.isOver()) {
                game = game.play(engine.choose(game.board()));
            }
            games.add(game);
        }
        return games;
    }
}
