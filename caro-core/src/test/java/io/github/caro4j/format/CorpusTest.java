package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.ReferenceData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The files in {@code records} were made up for this project. There is at least one for every format. */
class CorpusTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/records/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void everyWayOfReadingGivesTheExpectedGame(
            String name, int games, String size, String rules, String moves, String result, String playerX)
            throws IOException, URISyntaxException {
        Path file = Path.of(CorpusTest.class.getResource("/records/" + name).toURI());
        List<GameRecord> records = GameRecord.read(file);
        GameRecord first = records.get(0);
        assertThat(records).hasSize(games);
        assertThat(first.width() + "x" + first.height()).isEqualTo(size);
        assertThat(first.rules().map(Object::toString).orElse("-")).isEqualTo(rules);
        assertThat(first.moves())
                .map(move -> move.cell().toString())
                .isEqualTo(moves.equals("-") ? List.of() : List.of(moves.split(" ")));
        assertThat(ReferenceData.verdict(first.result())).isEqualTo(result);
        assertThat(first.tags().getOrDefault(GameRecord.PLAYER_X, "-")).isEqualTo(playerX);
        assertThat(GameRecord.parse(first.format(Format.SGF))).containsExactly(first);

        byte[] bytes = Files.readAllBytes(file);
        List<RecordException> skipped = new ArrayList<>();
        List<GameRecord> each = new ArrayList<>();
        GameRecord.readEach(new ByteArrayInputStream(bytes), UTF_8, each::add, skipped::add);
        assertThat(each).isEqualTo(records);
        assertThat(GameRecord.stream(new ByteArrayInputStream(bytes), skipped::add)
                        .toList())
                .isEqualTo(records);
        if (!name.matches(".*\\.(lib|pos)")) {
            String text = new String(bytes, UTF_8);
            assertThat(GameRecord.parse(text)).isEqualTo(records);
            assertThat(GameRecord.stream(new StringReader(text), skipped::add).toList())
                    .isEqualTo(records);
        }
        assertThat(skipped).isEmpty();
    }
}
