package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.PlacedRun;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Supplies the benchmarks with whole games, either from a file or generated from a seed. */
final class Games {
    private static final int SEEDED_GAMES = 1500;

    private static final RuleSet NEVER_WON = RuleSet.of("never-won", run -> run.length() == 128);

    private Games() {}

    /**
     * Returns the games. Each is an array of moves, and a move is {@code y << 8 | x}.
     *
     * @param file a file that has a header line, and then a line for each game that ends in a tab and the moves; or the
     *     empty string for seeded games
     */
    static List<int[]> load(String file, int size) throws IOException {
        if (file.isEmpty()) {
            Random random = new Random(1);
            return Stream.generate(() -> seeded(size, random))
                    .limit(SEEDED_GAMES)
                    .toList();
        }
        return Files.readAllLines(Path.of(file)).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> Cell.parseAll(line.substring(line.lastIndexOf('\t') + 1)).stream()
                        .mapToInt(cell -> cell.y() << 8 | cell.x())
                        .toArray())
                .toList();
    }

    /** Returns the first {@code moves} moves of {@code count} games that are longer than that. */
    static Stream<int[]> beginnings(String file, int size, int moves, int count) throws IOException {
        List<int[]> longGames =
                load(file, size).stream().filter(game -> game.length > moves).toList();
        return IntStream.range(0, count).mapToObj(i -> Arrays.copyOf(longGames.get(i * 7 % longGames.size()), moves));
    }

    /** Each stone goes next to another one. As in real play, that gives short runs, whose length is hard to predict. */
    private static int[] seeded(int size, Random random) {
        MutableBoard board = Board.empty(RuleSet.FREESTYLE, size).toMutable();
        int[] cells = new int[size * size];
        IntStream.Builder moves = IntStream.builder();
        while (!board.isOver()) {
            int cell = cells[random.nextInt(board.candidates(1, cells))];
            board.play(cell);
            moves.add((cell / size) << 8 | cell % size);
        }
        return moves.build().toArray();
    }

    static Cell cell(int move) {
        return new Cell(move & 255, move >>> 8);
    }

    /** Plays as much of the game as the rules allow. */
    static Game replay(int[] moves, RuleSet rules, int size) {
        Game game = Game.start(rules, size);
        for (int i = 0; i < moves.length && game.board().isLegal(cell(moves[i])); i++) {
            game = game.play(cell(moves[i]));
        }
        return game;
    }

    /** Counts the moves that make five or more in a row. A game can have several if some fives do not win. */
    static int movesIntoFives(int[] moves, int size) {
        Board board = Board.empty(NEVER_WON, size);
        int count = 0;
        for (int move : moves) {
            board = board.play(cell(move));
            List<PlacedRun> runs = board.runsThrough(cell(move));
            count += runs.stream().anyMatch(run -> run.cells().size() >= 5) ? 1 : 0;
        }
        return count;
    }

    /** Fails the benchmark if its answer is wrong, so that no figure comes from broken code. */
    static int checked(int answer, int expected) {
        if (answer != expected) {
            throw new IllegalStateException("the benchmark counted " + answer + ", but " + expected + " is right");
        }
        return answer;
    }
}
