package io.github.caro4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.ReferenceData;
import io.github.caro4j.RuleSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReferenceRecordsTest {
    @Test
    void everyFileGivesItsRows() throws IOException {
        Map<String, Integer> gamesSeen = new HashMap<>();
        for (Map<String, String> row : ReferenceData.rows("records/expected.tsv")) {
            Path file = ReferenceData.path("records/" + row.get("file"));
            if (row.get("verdict").startsWith("unreadable")) {
                assertThatThrownBy(() -> GameRecord.read(file))
                        .isInstanceOf(RecordException.class)
                        .hasMessageContaining(row.get("verdict"));
                continue;
            }
            GameRecord record = GameRecord.read(file).get(gamesSeen.merge(row.get("file"), 1, Integer::sum) - 1);
            RuleSet rules = RuleSet.named(row.get("rule"));
            assertThat(List.of(
                            record.width() + "x" + record.height(),
                            "" + record.moves().size(),
                            verdict(record, rules)))
                    .as("%s", row)
                    .containsExactly(row.get("size"), row.get("moves"), row.get("verdict"));
            assertThat(record.rules().orElse(rules)).isEqualTo(rules);
            if (!row.get("verdict").endsWith("OFF_BOARD")) {
                assertThat(GameRecord.parse(record.format(Format.SGF))).containsExactly(record);
            }
        }
    }

    private static String verdict(GameRecord record, RuleSet rules) {
        try {
            return ReferenceData.verdict(record.replay(rules).outcome());
        } catch (IllegalMoveException e) {
            return "refused " + e.getMessage().replaceAll("move (\\d+):.*", "$1 ") + e.refusal();
        }
    }
}
