package io.github.caro4j.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;

/** The files that the jar holds beside its classes. */
public final class Resources {
    private Resources() {}

    /** The path is absolute, so that it still holds once a shrinker has moved this class. */
    public static String read(String name) {
        String path = "/io/github/caro4j/" + name;
        InputStream in = requireNonNull(Resources.class.getResourceAsStream(path), () -> path + " is not in the jar");
        try (Reader reader = new InputStreamReader(in, UTF_8)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[4096];
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                text.append(buffer, 0, count);
            }
            return text.toString().trim();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
