package io.github.caro4j.benchmarks;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.End;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whole games to replay: those of a file, or seeded ones that look like real play. */
final class Games {
    private static final int SEEDED_GAMES = 1500;

    private static final RuleSet NEVER_WON = RuleSet.of("never-won", run -> run.length() == 128);

    private Games() {}

    /**
     * Each game holds its moves as {@code y << 8 | x}.
     *
     * @param file empty for seeded games; otherwise lines that end in a tab and the moves, below a header line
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

    /** The first moves of so many games, picked from those that go on for longer. */
    static Stream<int[]> beginnings(String file, int size, int moves, int count) throws IOException {
        List<int[]> longGames =
                load(file, size).stream().filter(game -> game.length > moves).toList();
        return IntStream.range(0, count).mapToObj(i -> Arrays.copyOf(longGames.get(i * 7 % longGames.size()), moves));
    }

    /** Stones go next to stones, which gives the short runs that make a scan's branches hard to predict. */
    private static int[] seeded(int size, Random random) {
        MutableBoard board = Board.empty(RuleSet.FREESTYLE, size).toMutable();
        int[] cells = new int[size * size];
        IntStream.Builder moves = IntStream.builder();
        while (!board.isOver()) {
            int cell = cells[random.nextInt(board.candidates(1, cells))];
            board.play(cell % size, cell / size);
            moves.add((cell / size) << 8 | cell % size);
        }
        return moves.build().toArray();
    }

    /** A preset, {@code omok}, or a {@code custom} win rule. */
    static RuleSet rules(String name) {
        return switch (name) {
            case "custom" -> RuleSet.of(name, run -> run.length() == 5 && run.ends(End.OPEN) > 0);
            default -> RuleSet.named(name);
        };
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

    /** How many moves make five or more in a row. Under a rule with dead runs, a game goes on after one. */
    static int movesIntoFives(int[] moves, int size) {
        Board board = Board.empty(NEVER_WON, size);
        int count = 0;
        for (int move : moves) {
            board = board.play(cell(move));
            count += board.runsThrough(cell(move)).stream()
                            .anyMatch(run -> run.cells().size() >= 5)
                    ? 1
                    : 0;
        }
        return count;
    }

    static int checked(int answer, int expected) {
        if (answer != expected) {
            throw new IllegalStateException("the benchmark counted " + answer + ", but " + expected + " is right");
        }
        return answer;
    }
}
