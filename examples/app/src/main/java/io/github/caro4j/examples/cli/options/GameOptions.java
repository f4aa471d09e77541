package io.github.caro4j.examples.cli.options;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of a command that works on one game. The game is in a file, or is typed on the command line. */
public final class GameOptions {
    @Mixin
    public final RulesOption rules = new RulesOption();

    @Mixin
    private final RecordFiles files = new RecordFiles();

    @Option(names = "--game", paramLabel = "N", description = "Which game of a file that has several, from 1.")
    private int number;

    @Option(names = "--lang", paramLabel = "en|vi", description = "Print English (the default) or Vietnamese.")
    private Language language = Language.EN;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|MOVES",
            description =
                    "A file of a game or diagram, - for standard input, or the moves themselves: h8 i9, or caro 20x20 h8 i9.")
    private List<String> words;

    /** Tells whether {@code --game} picks one game out of this very file. */
    public boolean isChosenFrom(Path file) throws IOException {
        File source = new File(String.join(" ", words));
        return number > 0 && source.exists() && Files.exists(file) && Files.isSameFile(source.toPath(), file);
    }

    /** Switches the console to the chosen language, reads the game, and warns of each problem in its record. */
    public GameRecord record(Console console) throws IOException {
        console.language = language;
        String text = String.join(" ", words);
        // Without --game, a second record is looked for, so that the user can be asked to choose.
        int wanted = number == 0 ? 2 : 1;
        List<GameRecord> records = new ArrayList<>();
        AtomicInteger read = new AtomicInteger();
        // The records before the chosen one are skipped. The rest are kept, until there are as many as are wanted.
        Predicate<GameRecord> wantsMore =
                record -> read.incrementAndGet() < number || (records.add(record) && records.size() < wanted);
        if (text.equals("-") || new File(text).exists()) {
            files.read(console.open(Path.of(text)), Path.of(text), wantsMore);
        } else {
            try {
                boolean unused =
                        GameRecord.parse(text).stream().map(files::withRowOrder).allMatch(wantsMore);
            } catch (RecordException e) {
                throw new IOException(console.text("game.unreadable", text, language.describe(e)));
            }
        }
        if (records.isEmpty()) {
            throw new IOException(console.text(number == 0 ? "game.none" : "game.tooFew", text, number));
        }
        records.get(0).problems().forEach(problem -> console.warn(language.describe(problem)));
        if (records.size() > 1) {
            throw new IOException(console.text("game.several", text));
        }
        return records.get(0);
    }
}
