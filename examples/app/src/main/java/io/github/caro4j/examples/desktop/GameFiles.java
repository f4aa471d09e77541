package io.github.caro4j.examples.desktop;

import io.github.caro4j.examples.study.SafeFiles;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.format.RecordException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads and writes the window's files. */
final class GameFiles {
    static final int MOST_GAMES = 20_000;

    private GameFiles() {}

    /**
     * What a file holds.
     *
     * @param records at least one, and one more than the most if there are more
     * @param damage why others were skipped
     */
    record Contents(Path file, List<GameRecord> records, List<String> damage) {
        /** Where a plain save may go: not over other games, nor over what was left out or can only be read. */
        Optional<Path> home() {
            boolean whole = records.size() == 1
                    && damage.isEmpty()
                    && records.get(0).warnings().isEmpty();
            return Optional.of(file).filter(path -> whole && formatOf(path).isPresent());
        }
    }

    /** Throws if it holds no game that can be read. */
    static Contents read(Path file) throws IOException {
        List<RecordException> damage = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            List<GameRecord> records = GameRecord.stream(in, skipped -> {
                        if (damage.size() < MOST_GAMES) {
                            damage.add(skipped);
                        }
                    })
                    .limit(MOST_GAMES + 1)
                    .toList();
            if (records.isEmpty()) {
                throw damage.isEmpty() ? new IllegalArgumentException("the input is empty") : damage.get(0);
            }
            return new Contents(
                    file,
                    records,
                    damage.stream().map(RecordException::getMessage).toList());
        } catch (UncheckedIOException e) {
            throw new IOException(SafeFiles.describe(e), e);
        }
    }

    /** In the format that the file's name ends in. */
    static void save(GameModel model, Path file) throws IOException {
        String text =
                model.document().storable().format(formatOf(file).orElseThrow()).stripTrailing() + "\n";
        SafeFiles.replace(file, out -> out.write(text));
        model.savedAs(file);
    }

    static String extensionOf(Format format) {
        return format == Format.TEXT ? "txt" : format.name().toLowerCase(Locale.ROOT);
    }

    static Optional<Format> formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(Format.values())
                .filter(format -> name.endsWith("." + extensionOf(format)))
                .findAny();
    }
}
