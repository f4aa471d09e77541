package io.github.caro4j.examples.cli;

import io.github.caro4j.Board;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The position that {@code solve} and {@code analyse} work on. */
final class PositionOptions {
    @Mixin
    private final RulesOption rules = new RulesOption();

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|MOVES",
            description =
                    "A file of one game, - for standard input, or the moves themselves: h8 i9, or caro 20x20 h8 i9.")
    private List<String> words;

    Board board(Console console) throws IOException {
        GameRecord record = record(console);
        record.warnings().forEach(warning -> console.error("warning: " + warning));
        Board board = record.replay(rules.of(record)).board();
        console.print(rules.describe(record) + ", " + board.sideToMove() + " to move");
        return board;
    }

    private GameRecord record(Console console) throws IOException {
        String text = String.join(" ", words);
        List<GameRecord> records;
        if (text.equals("-") || new File(text).exists()) {
            try (InputStream in = console.open(Path.of(text))) {
                records = GameRecord.stream(in, damage -> {
                            throw damage;
                        })
                        .limit(2)
                        .toList();
            }
        } else {
            try {
                records = GameRecord.parse(text);
            } catch (RecordException e) {
                throw new IOException(text + " is neither a file nor a game: " + e.getMessage(), e);
            }
        }
        if (records.size() != 1) {
            throw new IOException(
                    text + " holds " + (records.isEmpty() ? "no game" : "several games") + ", and one is needed");
        }
        return records.get(0);
    }
}
