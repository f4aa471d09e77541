package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.examples.cli.options.Console;
import io.github.caro4j.examples.cli.options.CtrlC;
import io.github.caro4j.examples.cli.options.OutputOption;
import io.github.caro4j.examples.cli.options.Positive;
import io.github.caro4j.examples.cli.options.RecordFiles;
import io.github.caro4j.examples.cli.options.RulesOption;
import io.github.caro4j.examples.cli.options.Warnings;
import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.study.Puzzle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "puzzles",
        description = "Find the wins by fours in games, and write them as SGF with their shortest solutions."
                + " Ctrl+C keeps those found so far.")
final class PuzzlesCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Records or folders of them; - for standard input.")
    private List<Path> inputs;

    @Mixin
    private final OutputOption output = new OutputOption();

    @Option(
            names = "--min-plies",
            converter = Positive.class,
            paramLabel = "N",
            description = "Leave out wins in fewer moves of both sides. Default: ${DEFAULT-VALUE}.")
    private int leastPlies = 5;

    @Option(
            names = "--time",
            converter = Positive.class,
            paramLabel = "MS",
            description = "The most milliseconds for a position. Default: ${DEFAULT-VALUE}.")
    private int millis = 200;

    @Mixin
    private final RulesOption rules = new RulesOption();

    @Mixin
    private final RecordFiles files = new RecordFiles();

    private final Console console;

    /** Each puzzle's rules and its hash in one orientation. */
    private final Set<List<Object>> seen = new HashSet<>();

    private int games;

    private boolean failed;

    PuzzlesCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Optional<Path> file = output.file();
        List<Path> sources = new ArrayList<>();
        for (Path input : inputs) {
            sources.addAll(RecordFiles.in(input));
        }
        // No interrupt, since that would close the files. A game takes a moment.
        try (CtrlC ctrlC = new CtrlC(() -> {})) {
            if (file.isEmpty()) {
                mineAll(sources, null, ctrlC);
            } else {
                SafeFiles.replace(file.get(), out -> mineAll(sources, out, ctrlC));
            }
            console.note((ctrlC.wasPressed() ? "stopped with " : "") + tally());
        }
        return failed ? Caro.FAILED : 0;
    }

    private String tally() {
        return seen.size() + " puzzles from " + games + " games";
    }

    /** A file that cannot be read costs the others nothing. */
    private void mineAll(List<Path> sources, @Nullable Writer out, CtrlC ctrlC) throws IOException {
        try (Warnings warnings = new Warnings(console)) {
            for (Path file : sources) {
                try {
                    files.each(
                            console,
                            file,
                            record -> {
                                warnings.add(file.toString(), record.problems());
                                mine(record, file, out, ctrlC);
                                return !ctrlC.wasPressed();
                            },
                            damage -> fail(file, damage));
                } catch (IOException e) {
                    fail(file, e);
                }
            }
        }
        if (games == 0 && !ctrlC.wasPressed()) {
            throw new IOException("there is no game to look at");
        }
    }

    private void fail(Path file, Exception cause) {
        failed = true;
        console.error((cause instanceof FileSystemException ? "" : file + ": ") + SafeFiles.describe(cause));
    }

    private void mine(GameRecord record, Path file, @Nullable Writer out, CtrlC ctrlC) {
        try {
            Game game = legalPart(record.withRowsFromBottom(false), file);
            for (Puzzle puzzle : Puzzle.findIn(game, Limits.ofTime(Duration.ofMillis(millis)))) {
                if (puzzle.solution().size() >= leastPlies && !seen.contains(identity(puzzle.board()))) {
                    write(recordOf(puzzle, record, game).format(Format.SGF), out);
                    seen.add(identity(puzzle.board()));
                    ctrlC.stopIf(console.out.checkError());
                }
            }
            games++;
            console.progress(tally());
        } catch (IllegalArgumentException e) {
            fail(file, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Many Renju games end in a foul. */
    private Game legalPart(GameRecord record, Path file) {
        Game game = record.replayLegal(rules.of(record));
        if (game.ply() < record.plies().size() && game.history().start().stoneCount() == 0) {
            console.warn(file + ": move " + (game.ply() + 1) + " is illegal, so only those before were looked at");
        }
        return game;
    }

    private void write(String sgf, @Nullable Writer out) throws IOException {
        if (out == null) {
            sgf.lines().forEach(text -> console.print(Console.printable(text)));
        } else {
            out.write(sgf);
        }
    }

    private static List<Object> identity(Board board) {
        return List.of(board.rules(), board.transform(board.canonicalSymmetry()).hash());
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
        String task = board.sideToMove() + " to play and win by fours in " + line.size() + " plies"
                + (ply == 0 ? "." : ", after move " + ply + " of the game.") + " Difficulty " + found.difficulty()
                + " of 10.";
        return puzzle.withTree(Annotations.withLine(start.withComment(task), board.sideToMove(), line))
                .withRowsFromBottom(source.rowsFromBottom());
    }
}
