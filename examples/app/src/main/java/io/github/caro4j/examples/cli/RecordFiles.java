package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Opens the files of every command that takes one, with the {@code --charset} flag. */
final class RecordFiles {
    static final String FORMATS =
            "text, move lists, SGF, PSQ, PlayOK, RenLib, .sav, .pos, .rec, contest notation, links or diagrams";

    private static final Pattern RECORD_FILE = Pattern.compile("(?i).*\\.(psq|sgf|txt|caro|pgn|lib|rec|sav|pos)");
    private static final Pattern BINARY = Pattern.compile("(?i).*\\.(lib|pos)");

    @Option(
            names = "--charset",
            paramLabel = "NAME",
            description =
                    "The charset of the files, such as GBK or windows-1258. Default: what a file declares, or else UTF-8.")
    private @Nullable Charset charset;

    /** The file itself, or the record files in and below a folder. */
    static List<Path> in(Path input) throws IOException {
        if (!Files.isDirectory(input)) {
            return List.of(input);
        }
        try (Stream<Path> tree = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = tree.filter(
                            file -> RECORD_FILE.matcher(file.toString()).matches() && Files.isRegularFile(file))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new IOException(
                        input + ": the folder holds no .psq, .sgf, .txt, .caro, .pgn, .lib, .rec, .sav or .pos file");
            }
            return found;
        }
    }

    /** Closing the stream closes the file. */
    Stream<GameRecord> open(Console console, Path file, Consumer<RecordException> skipped) throws IOException {
        if (charset != null && BINARY.matcher(file.toString()).matches()) {
            try {
                return GameRecord.read(file, charset).stream();
            } catch (RecordException damage) {
                skipped.accept(damage);
                return Stream.empty();
            }
        }
        InputStream in = console.open(file);
        return read(in, skipped).onClose(() -> {
            try {
                in.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Damage ends it. */
    Stream<GameRecord> open(Console console, Path file) throws IOException {
        return open(console, file, damage -> {
            throw new IllegalArgumentException(file + ": " + damage.getMessage(), damage);
        });
    }

    Stream<GameRecord> read(InputStream in, Consumer<RecordException> skipped) {
        return charset == null
                ? GameRecord.stream(in, skipped)
                : GameRecord.stream(new InputStreamReader(in, charset.newDecoder()), skipped);
    }

    Charset charset() {
        return Objects.requireNonNullElse(charset, UTF_8);
    }
}
