package io.github.caro4j.examples.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import io.github.caro4j.picture.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Opens the files of every command that takes one, with the flags {@code --charset} and {@code --rows}. */
public final class RecordFiles {
    public static final String FORMATS =
            "text, move lists, SGF, PSQ, PlayOK, RenjuNet, RenLib, .sav, .pos, .rec, contest notation, links or diagrams";

    private static final Pattern RECORD_FILE = Pattern.compile("(?i).*\\.(psq|sgf|txt|caro|pgn|lib|rec|sav|pos|rif)");

    @Option(
            names = "--charset",
            paramLabel = "NAME",
            description =
                    "The charset of the files, such as GBK or windows-1258. Default: what a file declares, or else UTF-8.")
    private @Nullable Charset charset;

    @Option(
            names = "--rows",
            paramLabel = "top|bottom",
            description = "Where row 1 of the picture is. Default: where the file's own program has it.")
    private @Nullable Rows rows;

    private enum Rows {
        TOP,
        BOTTOM
    }

    /** The file itself, or the record files in and below a folder. */
    public static List<Path> in(Path input) throws IOException {
        if (!Files.isDirectory(input)) {
            return List.of(input);
        }
        try (Stream<Path> tree = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = tree.filter(
                            file -> RECORD_FILE.matcher(file.toString()).matches() && Files.isRegularFile(file))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new IOException(input
                        + ": the folder holds no .psq, .sgf, .txt, .caro, .pgn, .lib, .rec, .sav, .pos or .rif file");
            }
            return found;
        }
    }

    /** Hands over each record with its cells named as in its source, for as long as the taker answers true. */
    public void each(Console console, Path file, Predicate<GameRecord> taker, Consumer<RecordException> skipped)
            throws IOException {
        try (InputStream in = console.open(file)) {
            each(in, taker, skipped);
        }
    }

    public void each(InputStream in, Predicate<GameRecord> taker, Consumer<RecordException> skipped)
            throws IOException {
        GameRecord.readEach(in, charset, record -> taker.test(named(record)), skipped);
    }

    GameRecord named(GameRecord record) {
        return rows == null ? record.asInSource() : record.withRowsFromBottom(rows == Rows.BOTTOM);
    }

    /** For a command that damage ends. */
    static Consumer<RecordException> failing(Path file) {
        return damage -> {
            throw new IllegalArgumentException(file + ": " + damage.getMessage(), damage);
        };
    }

    /** Drawn as the record's own program would. */
    public static Picture oriented(Picture picture, GameRecord record) {
        return record.rowsFromBottom() ? picture.withRowsFromBottom() : picture;
    }

    Charset charset() {
        return Objects.requireNonNullElse(charset, UTF_8);
    }
}
