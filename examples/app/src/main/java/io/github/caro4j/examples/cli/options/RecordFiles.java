package io.github.caro4j.examples.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import io.github.caro4j.picture.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Reads records as the flags {@code --charset} and {@code --rows} ask. Every command that takes a file uses it. */
public final class RecordFiles {
    public static final String FORMATS =
            "text, move lists, SGF, PSQ, PlayOK, RenjuNet, RenLib, .sav, .pos, .rec, contest notation, links or diagrams";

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

    /**
     * Passes each record to the consumer, until the consumer returns false, and then closes the stream. A damaged
     * record ends the command.
     */
    public void read(InputStream in, Path name, Predicate<GameRecord> consumer) throws IOException {
        read(in, consumer, damaged -> {
            throw new IllegalArgumentException(name + ": " + damaged.getMessage(), damaged);
        });
    }

    void read(InputStream in, Predicate<GameRecord> consumer, Consumer<RecordException> damaged) throws IOException {
        try (in) {
            GameRecord.readEach(in, charset, record -> consumer.test(withRowOrder(record)), damaged);
        }
    }

    /** Numbers the record's rows as {@code --rows} asks, or else as the program that wrote the record does. */
    GameRecord withRowOrder(GameRecord record) {
        return rows == null ? record.asInSource() : record.withRowsFromBottom(rows == Rows.BOTTOM);
    }

    /** Puts row 1 of the picture on the side where the record has it. */
    public static Picture oriented(Picture picture, GameRecord record) {
        return record.rowsFromBottom() ? picture.withRowsFromBottom() : picture;
    }

    Charset charset() {
        return Objects.requireNonNullElse(charset, UTF_8);
    }
}
