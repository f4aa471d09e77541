package io.github.caro4j.examples.cli.options;

import io.github.caro4j.examples.files.SafeFiles;
import io.github.caro4j.format.GameRecord;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * The files and folders that {@code replay} and {@code puzzles} read. A folder, a file or a record that cannot be read
 * is reported as an error, and the others are still read.
 */
public final class RecordBatch {
    private static final String ENDINGS = ".psq, .sgf, .txt, .caro, .pgn, .lib, .rec, .sav, .pos, .rif";
    private static final Pattern RECORD_FILE =
            Pattern.compile("(?is).*(" + ENDINGS.replace(".", "\\.").replace(", ", "|") + ")");

    @Mixin
    public final RulesOption rules = new RulesOption();

    @Mixin
    private final RecordFiles files = new RecordFiles();

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Records in " + RecordFiles.FORMATS + "; a folder of such files; - for standard input.")
    private List<Path> inputs;

    /** The real paths of the folders that have been entered. Symbolic links can lead to one folder again and again. */
    private final Set<Path> entered = new LinkedHashSet<>();

    /** How many records of the current file have been seen, the damaged ones included. */
    private long recordsInFile;

    private boolean wantsMore = true;

    /**
     * Passes each record to the consumer, together with a name such as {@code games.sgf #3}. The reading stops when the
     * consumer returns false.
     */
    public void read(Console console, BiPredicate<String, GameRecord> consumer) {
        for (Path input : inputs) {
            entered.clear();
            if (wantsMore && visit(input, console, consumer) == 0) {
                console.error(input + ": the folder holds no file that ends in one of " + ENDINGS);
            }
        }
    }

    /** Reads a file, or the record files in and below a folder. Returns how many files it tried to read. */
    private int visit(Path path, Console console, BiPredicate<String, GameRecord> consumer) {
        try {
            if (!Files.isDirectory(path)) {
                readFile(path, console, consumer);
                return 1;
            }
            try (Stream<Path> entries = enter(path.toRealPath()) ? Files.list(path) : Stream.empty()) {
                return entries.filter(entry -> Files.isDirectory(entry) || isRecordFile(entry))
                        .sorted()
                        .mapToInt(entry -> wantsMore ? visit(entry, console, consumer) : 0)
                        .sum();
            }
        } catch (IOException e) {
            // The message of a FileSystemException names the file already.
            console.error((e instanceof FileSystemException ? "" : path + ": ") + SafeFiles.describe(e));
            return 1;
        }
    }

    /** Returns false for a folder that was entered before, and for one that contains the folder that the user named. */
    private boolean enter(Path folder) {
        return (entered.isEmpty() || !entered.iterator().next().startsWith(folder)) && entered.add(folder);
    }

    private static boolean isRecordFile(Path file) {
        return RECORD_FILE.matcher(file.toString()).matches() && Files.isRegularFile(file);
    }

    private void readFile(Path file, Console console, BiPredicate<String, GameRecord> consumer) throws IOException {
        recordsInFile = 0;
        files.read(
                console.open(file),
                record -> {
                    wantsMore = consumer.test(file + (++recordsInFile > 1 ? " #" + recordsInFile : ""), record);
                    return wantsMore;
                },
                damaged -> {
                    recordsInFile++;
                    console.error(file + ": " + damaged.getMessage());
                });
        if (recordsInFile == 0) {
            throw new IOException("there is no game record: the input is empty");
        }
    }
}
