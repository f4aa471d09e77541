package io.github.caro4j.examples.desktop.model;

import io.github.caro4j.examples.files.SafeFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;

/** What the window remembers from one run to the next. The game works without it, so a failure here stops nothing. */
public final class Settings {
    /** The ways to show a game, each off at first. */
    public enum View {
        NUMBERS,
        STONES,
        FROM_BOTTOM,
        COMMENTS
    }

    private final Path folder;
    private final Properties values = new Properties();

    public Settings(Path folder) {
        this.folder = folder;
        try (Reader in = Files.newBufferedReader(file())) {
            values.load(in);
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            values.clear();
        }
    }

    /** Where Play again puts the games that it replaces. */
    public Path playedGames() {
        return folder.resolve("played.sgf");
    }

    private Path file() {
        return folder.resolve("settings.properties");
    }

    /** Empty if there is no such value, or the parser refuses it. */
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
            SafeFiles.replacePrivately(file(), out -> values.store(out, null));
        } catch (IOException readOnly) {
            // The value holds until the window closes.
        }
    }

    public boolean shows(View view) {
        return get(view.name(), Boolean::valueOf).orElse(false);
    }

    void toggle(View view) {
        set(view.name(), !shows(view));
    }
}
