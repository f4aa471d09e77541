package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tournament games and puzzles that are kept outside the project. A test that needs them is skipped without them. */
public final class ReferenceData {
    private ReferenceData() {}

    public static Path path(String name) {
        Path path = Path.of(System.getProperty("caro.referenceData", "no reference data"), name);
        // .ci/run knows this reason by its first words.
        assumeTrue(Files.exists(path), () -> "there is no reference data at " + path);
        return path;
    }

    /** The rows of a tab-separated file, each by column name. */
    public static List<Map<String, String>> rows(String name) throws IOException {
        List<String> lines = Files.readAllLines(path(name));
        String[] columns = lines.get(0).split("\t", -1);
        List<Map<String, String>> rows = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] values = line.split("\t", -1);
            Map<String, String> row = new LinkedHashMap<>();
            for (int i = 0; i < columns.length; i++) {
                row.put(columns[i], values[i]);
            }
            rows.add(row);
        }
        assertThat(rows).isNotEmpty();
        return rows;
    }

    public static String verdict(Optional<Outcome> outcome) {
        return outcome.map(end -> end.winner().map(Side::name).orElse("draw")).orElse("open");
    }
}
