package io.github.caro4j.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the data files that are in the jar. */
public final class Resources {
    private Resources() {}

    public static String text(String name) {
        return new String(bytes(name), UTF_8).trim();
    }

    /** The path is absolute, so that it is still right after a shrinker such as R8 has moved this class. */
    public static byte[] bytes(String name) {
        // The first use of "+" on strings would delay the first search in a new JVM.
        String path = "/io/github/caro4j/".concat(name);
        try (InputStream in =
                requireNonNull(Resources.class.getResourceAsStream(path), path.concat(" is not in the jar"))) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(in.available());
            byte[] buffer = new byte[8192];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                bytes.write(buffer, 0, count);
            }
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
