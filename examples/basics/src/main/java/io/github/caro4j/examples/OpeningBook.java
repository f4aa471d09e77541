package io.github.caro4j.examples;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Builds an opening book from a file of games, and looks up the most popular move in a position. Turned and mirrored
 * copies of an opening are counted together. Run it with a file and a game, such as {@code games.sgf "renju 15x15 h8"}.
 */
public final class OpeningBook {
    private static final int MAX_PLIES = 10;

    /** For each position's canonical hash, how often each canonical move was played in it. */
    private final Map<Long, Map<Cell, Integer>> counts = new HashMap<>();

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("give a file of games, and a game such as \"renju 15x15 h8\"");
        }
        Board board = Game.parse(args[1]).board();
        OpeningBook book = new OpeningBook();
        GameRecord.read(Path.of(args[0])).stream()
                .filter(record -> record.rules().orElse(board.rules()).equals(board.rules()))
                .filter(record -> record.width() == board.width() && record.height() == board.height())
                .forEach(record -> book.add(record.replayLegal(board.rules())));
        System.out.println(book.mostPopular(board).map(Cell::toString).orElse("The position is not in the book."));
    }

    public void add(Game game) {
        for (int ply = 0; ply < Math.min(game.ply(), MAX_PLIES); ply++) {
            if (game.history().plies().get(ply) instanceof Move move) {
                Board board = game.goTo(ply).board();
                counts.computeIfAbsent(board.canonicalHash(), hash -> new HashMap<>())
                        .merge(board.canonical(move.cell()), 1, Integer::sum);
            }
        }
    }

    public Optional<Cell> mostPopular(Board board) {
        Map<Cell, Integer> moves = counts.get(board.canonicalHash());
        if (moves == null) {
            return Optional.empty();
        }
        Cell best =
                Collections.max(moves.entrySet(), Map.Entry.comparingByValue()).getKey();
        // The book names its moves on the canonical image, so the move is turned back to fit this board.
        Board image = board.transform(board.canonicalSymmetry());
        return Optional.of(board.canonicalSymmetry().inverse().apply(best, image.width(), image.height()));
    }
}
