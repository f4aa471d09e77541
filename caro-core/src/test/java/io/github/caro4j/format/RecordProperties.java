package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RecordProperties {
    private static final List<String> AWKWARD = List.of(
            "]",
            "[",
            "\\",
            "\"",
            "\n",
            "\r",
            " ",
            "(",
            ";",
            ")",
            "(;FF[4]",
            ";B[hh",
            "7,7",
            "-1",
            "1,Renju",
            "%0A",
            "%",
            "Piskvorky 15x15",
            "Nguyễn",
            "黑",
            "😀",
            ":",
            "a",
            "\u00a0",
            "\t",
            "\u0085",
            "\u2028");

    private static String awkward(Random random) {
        return Stream.generate(() -> Samples.pick(random, AWKWARD))
                .limit(1 + random.nextInt(4))
                .collect(Collectors.joining());
    }

    private static Game plainGame(Random random) {
        Game start =
                Game.start(Samples.pick(random, Samples.allRules()), 3 + random.nextInt(50), 3 + random.nextInt(6));
        return Samples.play(start, random.nextInt(40), random);
    }

    @Property(tries = 400, seed = "1")
    void textHoldsEveryGame(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        GameRecord record = GameRecord.of(game);
        assertThat(record.format(Format.TEXT)).isEqualTo(game.toString());
        assertThat(record.result()).isEqualTo(game.outcome());
        GameRecord read = GameRecord.parse(game.toString()).get(0);
        assertThat(read).isEqualTo(record).hasSameHashCodeAs(record);
        assertThat(read.replay(read.rules().orElseThrow())).isEqualTo(game);
        assertThat(read.warnings()).isEmpty();
    }

    @Property(tries = 1500, seed = "2")
    void sgfHoldsSetUpResultAndTags(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        GameRecord record = GameRecord.of(game)
                .withTag(GameRecord.PLAYER_X, awkward(random))
                .withTag(GameRecord.EVENT, awkward(random))
                .withTag("SZ", awkward(random))
                .withTag("k" + awkward(random), "");
        if (Coverage.atLeast(100, "walls", game.toString().contains("walls="))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> record.format(Format.SGF))
                    .withMessageContaining("walls");
        } else if (Coverage.atLeast(100, "nothing undone", !game.canRedo())) {
            List<GameRecord> read = GameRecord.parse(record.format(Format.SGF).repeat(2));
            assertThat(read).containsExactly(record, record);
            assertThat(read.get(0).replay(game.board().rules())).isEqualTo(game);
            assertThat(read.get(0).warnings()).isEmpty();
        }
    }

    @Property(tries = 1500, seed = "3")
    void psqHoldsMovesAndNames(@ForAll Random random) {
        Game game = plainGame(random);
        GameRecord record = GameRecord.of(game).withTag(GameRecord.PLAYER_O, awkward(random));
        record = random.nextBoolean() ? record : record.withTag(GameRecord.PLAYER_X, awkward(random));
        assertThat(GameRecord.parse(record.format(Format.PSQ).repeat(2))).hasSize(2);
        GameRecord read = GameRecord.parse(record.format(Format.PSQ)).get(0);
        assertThat(read.tags()).isEqualTo(record.tags());
        assertThat(read.replay(game.board().rules())).isEqualTo(game);
        assertThat(read.rules()).isEqualTo(record.rules().filter(RuleSet.presets()::contains));
        assertThat(read.result().flatMap(Outcome::winner)).isEmpty();
    }

    @Property(tries = 4000, seed = "4")
    void damageRaisesOnlyRecordException(@ForAll Random random) {
        Game game = plainGame(random);
        String text = random.nextInt(4) == 0
                ? "1. h8 i9\n2. j10 k11"
                : GameRecord.of(game)
                        .withTag(GameRecord.PLAYER_X, "Bé")
                        .format(Samples.pick(random, List.of(Format.values())));
        byte[] bytes = Samples.damage(text + "\n" + text, "()[];\\:,.-09xBW \r\n\0\u00ff\u0081\u00c2\"%", random)
                .getBytes(ISO_8859_1);
        List<RecordException> skipped = new ArrayList<>();
        for (GameRecord record :
                GameRecord.stream(new ByteArrayInputStream(bytes), skipped::add).toList()) {
            for (Format format : Format.values()) {
                String written;
                try {
                    written = record.format(format);
                } catch (IllegalArgumentException e) {
                    assertThat(e).hasMessageContaining("cannot hold");
                    continue;
                }
                Coverage.atLeast(500, "a record with moves", !record.moves().isEmpty());
                assertThat(GameRecord.parse(written).get(0).moves()).isEqualTo(record.moves());
            }
        }
        Coverage.atLeast(500, "damage", !skipped.isEmpty());
        assertThat(skipped).allSatisfy(e -> assertThat(e).hasMessageStartingWith("line " + e.line() + ": "));
    }
}
