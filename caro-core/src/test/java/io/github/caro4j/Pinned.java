package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** Results that are kept in a file of the test resources, and may change only on purpose. */
public final class Pinned {
    private Pinned() {}

    /** Today's lines go to a file of the same name in target, from where an intended change can be copied. */
    public static void assertUnchanged(String file, Collection<String> lines) throws IOException {
        Files.write(Path.of("target", file), lines);
        assertThat(lines)
                .as("today's lines, also in target/%s", file)
                .containsExactlyElementsOf(Files.readAllLines(Path.of("src", "test", "resources", file)));
    }
}
