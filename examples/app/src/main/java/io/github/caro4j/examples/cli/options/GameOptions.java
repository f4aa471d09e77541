package io.github.caro4j.examples.cli.options;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The one game that a command works on. */
public final class GameOptions {
    @Mixin
    public final RulesOption rules = new RulesOption();

    @Mixin
    private final RecordFiles files = new RecordFiles();

    @Option(
            names = "--game",
            converter = Positive.class,
            paramLabel = "N",
            description = "Which game of a file that has several, from 1.")
    private @Nullable Integer number;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|MOVES",
            description =
                    "A file of a game or diagram, - for standard input, or the moves themselves: h8 i9, or caro 20x20 h8 i9.")
    private List<String> words;

    /** Prints its warnings. */
    public GameRecord record(Console console) throws IOException {
        String text = String.join(" ", words);
        int skipped = number == null ? 0 : number - 1;
        int wanted = number == null ? 2 : 1;
        List<GameRecord> records = new ArrayList<>();
        AtomicInteger read = new AtomicInteger();
        Predicate<GameRecord> taker =
                record -> read.incrementAndGet() <= skipped || (records.add(record) && records.size() < wanted);
        if (text.equals("-") || new File(text).exists()) {
            files.each(console, Path.of(text), taker, RecordFiles.failing(Path.of(text)));
        } else {
            try {
                GameRecord.parse(text).stream()
                        .skip(skipped)
                        .limit(wanted)
                        .map(files::named)
                        .forEach(records::add);
            } catch (RecordException e) {
                throw new IOException(text + " is neither a file nor a game: " + e.getMessage(), e);
            }
        }
        records.stream().limit(1).flatMap(record -> record.warnings().stream()).forEach(console::warn);
        if (records.size() != 1) {
            throw new IOException(text + " holds "
                    + (!records.isEmpty()
                            ? "several games, and one is needed: choose it with --game"
                            : number == null ? "no game, and one is needed" : "fewer than " + number + " games"));
        }
        return records.get(0);
    }
}
