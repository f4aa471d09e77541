package io.github.caro4j.examples.cli.options;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Side;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the openings of a match. The file has a list of moves on each line, or holds records in any format. */
public final class OpeningBook {
    private static final Pattern BARE_MOVES = Pattern.compile("(?i)(?:[a-z]++\\d++|[\\s\\h,;\\uFEFF])*+");

    /** Gomocup's form of an opening gives the column and the row of each stone, counted from the centre. */
    private static final Pattern OFFSETS = Pattern.compile("[\\s\\uFEFF]*+-?\\d{1,3}\\h*+,[-\\d,\\s\\h]*+");

    private OpeningBook() {}

    public static List<SeatedGame> read(Path file, RecordFiles files, SeatedGame empty, Console console)
            throws IOException {
        byte[] bytes;
        try (InputStream in = console.open(file)) {
            bytes = in.readAllBytes();
        }
        List<SeatedGame> openings = new ArrayList<>();
        String text = new String(bytes, files.charset());
        // The record reader could take several lines of bare moves for one game. In an opening book, each line is an
        // opening of its own, so such a file is read here.
        boolean offsets = OFFSETS.matcher(text).matches();
        if (offsets || BARE_MOVES.matcher(text).matches()) {
            int size = empty.game().board().width();
            for (String line : text.lines().toList()) {
                String where = file + ": line " + (openings.size() + 1);
                openings.add(opening(empty, () -> offsets ? fromCentre(line, size) : Cell.parseAll(line), where));
            }
        } else {
            files.read(new ByteArrayInputStream(bytes), file, record -> {
                console.warnings.add(file.toString(), record.problems());
                String where = file + ": game " + (openings.size() + 1);
                return openings.add(
                        opening(empty, () -> stones(record, empty.game().board()), where));
            });
        }
        // A blank line has given an opening with no stones.
        openings.removeIf(opening -> !opening.canUndo());
        if (openings.isEmpty()) {
            throw new IOException(file + " holds no opening");
        }
        return openings;
    }

    private static SeatedGame opening(SeatedGame empty, Supplier<List<Cell>> stones, String where) {
        try {
            SeatedGame game = empty;
            for (Cell cell : stones.get()) {
                game = game.apply(new SeatAction.Place(cell));
            }
            if (game.game().outcome().isPresent()) {
                throw new IllegalArgumentException("the opening is a finished game");
            }
            return game;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(where + ": " + e.getMessage(), e);
        }
    }

    /** Returns the record's stones in the order X, O, X and so on. Stones that were set up come before the moves. */
    private static List<Cell> stones(GameRecord record, Board empty) {
        Game game = record.replay(empty.rules());
        Board start = game.history().start();
        List<Cell> xs = new ArrayList<>(start.cells(Mark.X));
        List<Cell> os = new ArrayList<>(start.cells(Mark.O));
        game.history().moves().forEach(move -> (move.side() == Side.X ? xs : os).add(move.cell()));
        if (xs.size() - os.size() != (game.board().sideToMove() == Side.X ? 0 : 1)
                || !start.cells(Mark.WALL).isEmpty()) {
            throw new IllegalArgumentException(
                    "an opening must have no walls or passes, and be one that X and O could have played in turn");
        }
        return IntStream.range(0, xs.size() + os.size())
                .mapToObj(i -> (i % 2 == 0 ? xs : os).get(i / 2))
                .toList();
    }

    private static List<Cell> fromCentre(String line, int size) {
        int[] offsets = Pattern.compile("[^,\\h\\uFEFF]+")
                .matcher(line)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        if (offsets.length % 2 == 1) {
            throw new IllegalArgumentException("offsets come in pairs, and there are " + offsets.length + " numbers");
        }
        return IntStream.range(0, offsets.length / 2)
                .mapToObj(i -> new Cell(size / 2 + offsets[2 * i], size / 2 + offsets[2 * i + 1]))
                .toList();
    }
}
