package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.RecordBatch;
import io.github.caro4j.examples.files.IoConsumer;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.study.Puzzle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "puzzles",
        description = "Find the wins by fours in games, and write them as SGF with their shortest solutions."
                + " Ctrl+C keeps those found so far.")
final class PuzzlesCommand extends Subcommand {
    @Mixin
    private final RecordBatch batch = new RecordBatch();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(names = "--min-plies", paramLabel = "N", description = "Leave out wins in fewer plies. Default: 5.")
    private int minPlies = 5;

    @Option(names = "--time", paramLabel = "MS", description = "The most milliseconds for a position. Default: 200.")
    private Duration time = Duration.ofMillis(200);

    /**
     * The rules and the hash of each puzzle so far. A rotated or mirrored puzzle has the same hash, and is left out.
     */
    private final Set<List<Object>> seen = new HashSet<>();

    private int games;

    @Override
    void run(Console console) throws IOException {
        // Ctrl+C is checked between games, which take only a moment each. An interrupt would close the output file.
        try (CtrlC ctrlC = new CtrlC(console)) {
            if (output.file().isPresent()) {
                output.write(console, out -> searchAll(console, out::write, ctrlC));
            } else {
                searchAll(console, sgf -> sgf.lines().forEach(console::print), ctrlC);
            }
            console.note((ctrlC.poll() ? "stopped with " : "") + tally());
        }
    }

    private String tally() {
        return seen.size() + " puzzles from " + games + " games";
    }

    /** Passes the SGF of each puzzle to {@code out} as soon as the puzzle is found. */
    private void searchAll(Console console, IoConsumer<String> out, CtrlC ctrlC) throws IOException {
        batch.read(console, (name, record) -> {
            console.warnings.add(name, record.problems());
            try {
                search(name, record, console, out);
            } catch (IllegalArgumentException e) {
                console.error(name + ": " + e.getMessage());
            } catch (IOException e) {
                // The batch would report a checked exception as a fault of the input file, and go on.
                throw new UncheckedIOException(e);
            }
            return !ctrlC.poll();
        });
        if (games == 0 && !ctrlC.poll()) {
            throw new IOException("there is no game to look at");
        }
    }

    private void search(String name, GameRecord record, Console console, IoConsumer<String> out) throws IOException {
        // Many Renju games end in a foul, and the moves before it are still worth searching.
        Game game = record.withRowsFromBottom(false).replayLegal(batch.rules.of(record, console));
        int plies = record.plies().size();
        if (game.ply() < plies && record.tree().mainLine().stream().anyMatch(GameNode::isSetUp)) {
            console.warn(name + ": only the legal moves after the last set-up were looked at: " + game.ply() + " of "
                    + plies);
        } else if (game.ply() < plies) {
            console.warn(name + ": move " + (game.ply() + 1) + " is illegal, so only those before were looked at");
        }
        for (Puzzle puzzle : Puzzle.findIn(game, Limits.ofTime(time))) {
            List<Object> key = List.of(puzzle.board().rules(), puzzle.board().canonicalHash());
            if (puzzle.solution().size() >= minPlies && !seen.contains(key)) {
                out.accept(recordOf(puzzle, record, game).format(Format.SGF));
                seen.add(key);
            }
        }
        games++;
        console.progress(tally());
    }

    private static GameRecord recordOf(Puzzle found, GameRecord source, Game game) {
        Board board = found.board();
        List<Cell> line = found.solution();
        int ply = IntStream.rangeClosed(0, game.ply())
                .filter(at -> game.goTo(at).board().equals(board))
                .findFirst()
                .orElseThrow();
        GameRecord puzzle = GameRecord.of(Game.from(board));
        for (String key : List.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.EVENT, GameRecord.DATE)) {
            String value = source.tags().get(key);
            puzzle = value == null ? puzzle : puzzle.withTag(key, value);
        }
        List<GameNode> nodes = puzzle.tree().mainLine();
        GameNode start = nodes.get(nodes.size() - 1);
        String counted = game.history().start().stoneCount() > 0 ? " from the set-up." : " of the game.";
        String task = board.sideToMove() + " to play and win by fours in " + line.size() + " plies"
                + (ply == 0 ? "." : ", after move " + ply + counted) + " Difficulty " + found.difficulty()
                + " of 10.";
        return puzzle.withTree(Annotations.withLine(start.withComment(task), board.sideToMove(), line))
                .withRowsFromBottom(source.rowsFromBottom());
    }
}
