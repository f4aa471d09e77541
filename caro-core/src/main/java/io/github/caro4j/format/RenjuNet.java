package io.github.caro4j.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/**
 * Reads RenjuNet's database, the {@code .rif} file, one game at a time. Every reader of {@link GameRecord} accepts the
 * database too.
 *
 * @since 2.0
 */
public final class RenjuNet {
    private RenjuNet() {}

    /**
     * Reads every game. A DTD is refused, so the input cannot refer to another file. The caller closes the input.
     *
     * @param in the database, of any length
     * @param games receives each game; it may throw to stop
     * @param skipped receives each damaged game; if the XML itself is damaged, nothing more is read after that
     * @throws IOException if the input cannot be read
     */
    public static void read(InputStream in, Consumer<GameRecord> games, Consumer<RecordException> skipped)
            throws IOException {
        try {
            GameRecord.stream(in, skipped).forEach(requireNonNull(games, "games is null"));
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }
}
