package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.examples.files.SafeFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;

/**
 * What the window remembers from one run to the next. The game works without settings, so a failure to read or write
 * them is ignored.
 */
public final class Settings {
    /** The switches of the View menu. Each is off at first, and is stored under its name. */
    public enum View {
        NUMBERS,
        STONES,
        FROM_BOTTOM,
        COMMENTS
    }

    private final Path folder;
    private final Path file;
    private final Properties values = new Properties();

    public Settings(Path folder) {
        this.folder = folder;
        file = folder.resolve("settings.properties");
        try (Reader in = Files.newBufferedReader(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            values.clear();
        }
    }

    /** Returns the file in which Play again keeps the finished games. */
    public Path playedGames() {
        return folder.resolve("played.sgf");
    }

    /** Returns the parsed value, or empty if the key is missing or the parser refuses its text. */
    public <T> Optional<T> get(String key, Function<String, T> parser) {
        try {
            return Optional.ofNullable(values.getProperty(key)).map(parser);
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }

    public void set(String key, Object value) {
        values.setProperty(key, value.toString());
        try {
            SafeFiles.makePrivateFolder(folder);
            SafeFiles.writeText(file, SafeFiles.Mode.PRIVATE, out -> values.store(out, null));
        } catch (IOException readOnly) {
            // The value is still used until the window closes.
        }
    }

    public boolean shows(View view) {
        return get(view.name(), Boolean::valueOf).orElse(false);
    }
}
