package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Side;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.engine.Solver;
import io.github.caro4j.examples.study.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private @Nullable Path output;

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
        // No interrupt, since that would close the files. A position takes a moment at most.
        try (CtrlC ctrlC = new CtrlC(() -> {})) {
            if (output == null || output.toString().equals("-")) {
                mineAll(null, ctrlC);
            } else {
                SafeFiles.replace(output, out -> mineAll(out, ctrlC));
            }
            console.note((ctrlC.wasPressed() ? "stopped with " : "") + tally());
        }
        return failed ? Caro.FAILED : 0;
    }

    private String tally() {
        return seen.size() + " puzzles from " + games + " games";
    }

    private void mineAll(@Nullable Writer out, CtrlC ctrlC) throws IOException {
        for (Path input : inputs) {
            for (Path file : RecordFiles.in(input)) {
                try (Stream<GameRecord> all = files.open(console, file, damage -> fail(file, damage))) {
                    for (Iterator<GameRecord> records = all.iterator(); !ctrlC.wasPressed() && records.hasNext(); ) {
                        mine(records.next(), file, out, ctrlC);
                    }
                }
            }
        }
        if (games == 0 && !ctrlC.wasPressed()) {
            throw new IOException("there is no game to look at");
        }
    }

    private void fail(Path file, RuntimeException cause) {
        failed = true;
        console.error(file + ": " + cause.getMessage());
    }

    /** A side's wins in a row are steps of one combination, so only the first is taken. */
    private void mine(GameRecord record, Path file, @Nullable Writer out, CtrlC ctrlC) throws IOException {
        record.warnings().forEach(warning -> console.warn(file + ": " + warning));
        try {
            Game game = record.replay(rules.of(record));
            Set<Side> winning = EnumSet.noneOf(Side.class);
            for (int ply = 0; ply <= game.ply() && !game.goTo(ply).board().isOver() && !ctrlC.wasPressed(); ply++) {
                Board board = game.goTo(ply).board();
                List<Cell> line = Solver.shortestByFours(board, Limits.ofTime(Duration.ofMillis(millis)))
                        .line();
                if (line.size() < leastPlies) {
                    winning.remove(board.sideToMove());
                } else if (winning.add(board.sideToMove()) && !seen.contains(identity(board))) {
                    String sgf = puzzle(record, ply, board, line).format(Format.SGF);
                    seen.add(identity(board));
                    if (out == null) {
                        sgf.lines().forEach(text -> console.print(Console.printable(text)));
                        ctrlC.stopIf(console.out.checkError());
                    } else {
                        out.write(sgf);
                    }
                }
            }
            games++;
            console.progress(tally());
        } catch (IllegalArgumentException e) {
            fail(file, e);
        }
    }

    private static List<Object> identity(Board board) {
        return List.of(board.rules(), board.transform(board.canonicalSymmetry()).hash());
    }

    private static GameRecord puzzle(GameRecord source, int ply, Board board, List<Cell> line) {
        GameRecord puzzle = GameRecord.of(Game.from(board));
        for (String key : List.of(GameRecord.PLAYER_X, GameRecord.PLAYER_O, GameRecord.EVENT, GameRecord.DATE)) {
            String value = source.tags().get(key);
            puzzle = value == null ? puzzle : puzzle.withTag(key, value);
        }
        GameNode start = puzzle.tree();
        while (!start.children().isEmpty()) {
            start = start.children().get(0);
        }
        String task = board.sideToMove() + " to play and win by fours in " + line.size() + " plies"
                + (ply == 0 ? "." : ", after move " + ply + " of the game.");
        return puzzle.withTree(Annotations.withLine(start.withComment(task), board.sideToMove(), line));
    }
}
