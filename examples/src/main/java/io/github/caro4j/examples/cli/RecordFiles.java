package io.github.caro4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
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

    private static final Pattern BINARY = Pattern.compile("(?i).*\\.(lib|pos)");

    @Option(
            names = "--charset",
            paramLabel = "NAME",
            description =
                    "The charset of the files, such as GBK or windows-1258. Default: what a file declares, or else UTF-8.")
    private @Nullable Charset charset;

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
