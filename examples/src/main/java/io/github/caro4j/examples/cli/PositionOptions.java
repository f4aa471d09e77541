package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Move;
import io.github.caro4j.Ply;
import io.github.caro4j.format.GameNode;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The position that {@code solve} and {@code analyse} work on. */
final class PositionOptions {
    @Mixin
    private final RulesOption rules = new RulesOption();

    @Mixin
    private final RecordFiles files = new RecordFiles();

    @Option(
            names = "--move",
            paramLabel = "N",
            description = "Take the position after so many moves and passes, from 0. Default: the last.")
    private @Nullable Integer ply;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|MOVES",
            description =
                    "A file of one game or diagram, - for standard input, or the moves themselves: h8 i9, or caro 20x20 h8 i9.")
    private List<String> words;

    Board board(Console console) throws IOException {
        GameRecord record = record(console);
        record.warnings().forEach(console::warn);
        Board board = board(record, node(record), console);
        console.print(rules.describe(record) + ", " + board.sideToMove() + " to move");
        return board;
    }

    private GameNode node(GameRecord record) {
        int plies = record.plies().size();
        if (ply != null && (ply < 0 || ply > plies)) {
            throw new IllegalArgumentException("--move " + ply + " is not in the game, which has moves 0 to " + plies);
        }
        GameNode node = record.tree();
        for (int left = ply == null ? plies : ply;
                !node.children().isEmpty();
                node = node.children().get(0)) {
            if (node.children().get(0).ply().isPresent() && left-- == 0) {
                break;
            }
        }
        return node;
    }

    /** A problem is often entered as moves, in an order that no game could have. */
    private Board board(GameRecord record, GameNode node, Console console) {
        try {
            return record.replay(rules.of(record), node).board();
        } catch (IllegalArgumentException refused) {
            Deque<Ply> plies = new ArrayDeque<>();
            GameNode start = node;
            for (;
                    !start.isSetUp() && start.parent().isPresent();
                    start = start.parent().get()) {
                start.ply().ifPresent(plies::push);
            }
            Board board = record.replay(rules.of(record), start).board();
            Set<Cell> empty = new HashSet<>(board.cells(Mark.EMPTY));
            Board.Builder builder = board.toBuilder();
            for (Ply played : plies) {
                if (played instanceof Move move) {
                    if (!empty.remove(move.cell())) {
                        throw refused;
                    }
                    builder.put(move.cell(), move.side().mark());
                }
                builder.sideToMove(played.side().opponent());
            }
            console.warn("the moves were taken as a set-up position, since " + refused.getMessage());
            return builder.build();
        }
    }

    private GameRecord record(Console console) throws IOException {
        String text = String.join(" ", words);
        List<GameRecord> records;
        if (text.equals("-") || new File(text).exists()) {
            try (Stream<GameRecord> all = files.open(console, Path.of(text))) {
                records = all.limit(2).toList();
            }
        } else {
            try {
                records = GameRecord.parse(text);
            } catch (RecordException e) {
                throw new IOException(text + " is neither a file nor a game: " + e.getMessage(), e);
            }
        }
        if (records.size() != 1) {
            records.stream()
                    .limit(1)
                    .flatMap(record -> record.warnings().stream())
                    .forEach(console::warn);
            throw new IOException(
                    text + " holds " + (records.isEmpty() ? "no game" : "several games") + ", and one is needed");
        }
        return records.get(0);
    }
}
