package io.github.caro4j.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.Move;
import io.github.caro4j.Outcome;
import io.github.caro4j.Ply;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
            "\u2028",
            "\u202E",
            "2048",
            "(\uFEFF;",
            "W[ii");

    private static final List<String> ONLY_READ = List.of(
            "1. h8 i9! {good}\n2. j10 2... k11 3. resign 0-1",
            "Moves: B h8 W i9\nB j10",
            "caro 15x15 opening=swap2 h8 i9 j10 take=x a1",
            "15\n15\n2\n7 7\n6 9",
            "ann\nbob\n7,7,0\n9,6,120\n15",
            "[Black \"a\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j8 white 3. -- g7 1-0",
            "{[C5][a][b][];B(H,8)MARK[1];W(I,9)}",
            "https://gomocalc.com/#/h8i9",
            "renjuportal.com/board?mvs=7796",
            "  a b c\n3 X . .\n2 . O .\n1 . . #\nX to move",
            "\377RenLib\377\3\0\377\377\377\377\377\377\377\377\377\377x\0h\210ok\0\0Y@iA\0\1A\0",
            "\3pcq",
            "<database><player id='1' name='a&amp;'/><game black='1' bresult='1'><move>h8 i9</move></game></database>",
            "(;SZ[9]XU[a1]XO[swap e5]AB[aa:bb]XW[ii];W[ee]XS[1]LB[aa:b](;B[];AE[aa]PL[W])(;B[cc]C[a]))");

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
        assertThat(read.problems()).isEmpty();
    }

    @Property(tries = 1500, seed = "2")
    void sgfHoldsSetUpResultAndTags(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        GameRecord record = GameRecord.of(game)
                .withTag(GameRecord.PLAYER_X, awkward(random))
                .withTag(GameRecord.EVENT, awkward(random))
                .withTag("SZ", awkward(random))
                .withTag("k" + awkward(random), "");
        Coverage.atLeast(100, "walls", game.toString().contains("walls="));
        Coverage.atLeast(100, "undone plies", game.canRedo());
        Coverage.atLeast(100, "passes", game.toString().contains("pass"));
        List<GameRecord> read = GameRecord.parse(record.format(Format.SGF).repeat(2));
        assertThat(read).containsExactly(record, record);
        assertThat(read.get(0).replay(game.board().rules())).isEqualTo(game);
        assertThat(read.get(0).tree()).isEqualTo(record.tree());
        assertThat(read.get(0).problems()).isEmpty();
        assertThat(record.problems(Format.SGF)).isEmpty();
    }

    @Property(tries = 500, seed = "5")
    void sgfHoldsAnyTreeAndEditsAgreeWithAPlainModel(@ForAll Random random) {
        GameRecord record = GameRecord.of(Game.start(RuleSet.CARO, 9));
        GameNode node = record.tree();
        Map<List<Ply>, String> comments = new HashMap<>(Map.of(List.of(), ""));
        for (int step = 0; step < 40; step++) {
            List<Ply> here = node.plies();
            Side side = Samples.pick(random, List.of(Side.values()));
            switch (random.nextInt(9)) {
                case 0 -> node = node.parent().orElse(node);
                case 1 -> node = node.promote();
                case 2 -> {
                    node = node.withComment(awkward(random));
                    comments.put(here, node.comment());
                }
                case 3 ->
                    node = node.withLabel(new Cell(random.nextInt(3), 0), awkward(random))
                            .withTimeSpent(Duration.ofNanos(random.nextLong() >>> 1));
                case 4 -> {
                    if (!here.isEmpty()) {
                        comments.keySet().removeIf(line -> Collections.indexOfSubList(line, here) == 0);
                        node = node.remove();
                    }
                }
                case 5 -> node = node.root();
                default -> {
                    node = node.add(
                            random.nextInt(4) == 0
                                    ? new Ply.Pass(side)
                                    : new Move(side, new Cell(random.nextInt(2), 10)));
                    comments.putIfAbsent(node.plies(), "");
                }
            }
        }
        GameRecord read =
                GameRecord.parse(record.withTree(node).format(Format.SGF)).get(0);
        assertThat(read.problems()).isEmpty();
        assertThat(read.tree().at(node.path())).isEqualTo(node);
        // With a space before its value, a move goes the way of any other property.
        assertThat(GameRecord.parse(read.format(Format.SGF).replaceAll(";([BW])\\[", ";$1 ["))
                        .get(0)
                        .tree())
                .isEqualTo(read.tree());
        assertThat(below(read.tree()).collect(Collectors.toMap(GameNode::plies, GameNode::comment)))
                .isEqualTo(comments);
    }

    private static Stream<GameNode> below(GameNode node) {
        return Stream.concat(Stream.of(node), node.children().stream().flatMap(RecordProperties::below));
    }

    @Property(tries = 200, seed = "6")
    void sgfAndTheSeatedTextHoldEverySeatedGame(@ForAll Random random) {
        SeatedGame game = SeatedGame.start(Samples.pick(random, List.of(OpeningRule.values())), RuleSet.RENJU, 9);
        for (int left = random.nextInt(30); left > 0 && game.game().outcome().isEmpty(); left--) {
            List<SeatAction> actions = game.legalActions();
            game = game.apply(random.nextInt(3) == 0 ? actions.get(actions.size() - 1) : Samples.pick(random, actions));
        }
        game = game.game().outcome().isEmpty() && random.nextBoolean()
                ? game.end(Outcome.win(Side.O, Outcome.Reason.TIME))
                : game;
        GameRecord record = GameRecord.of(game);
        for (String text : List.of(record.format(Format.SGF), game.toString())) {
            GameRecord read = GameRecord.parse(text).get(0);
            assertThat(read).isEqualTo(record);
            assertThat(read.replaySeated(RuleSet.RENJU)).contains(game);
            assertThat(read.problems()).isEmpty();
        }
        assertThat(Sentences.of(record.problems(Format.TEXT)))
                .singleElement()
                .asString()
                .contains("opening");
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
        assertThat(read.rules()).isEqualTo(record.rules());
        assertThat(read.problems()).isEmpty();
        assertThat(record.format(Format.PSQ))
                .containsPattern("(?s), 0:0, 0\n[\\d,\n]*(homo-[^\n]+\n){2}-1\n")
                .doesNotContainPattern("[\\p{Cc}\\u202E&&[^\\n]]");
        assertThat(read.result().flatMap(Outcome::winner)).isEmpty();
    }

    @Property(tries = 8000, seed = "4")
    void damageRaisesOnlyRecordException(@ForAll Random random) {
        Game game = plainGame(random);
        String text = random.nextBoolean()
                ? Samples.pick(random, ONLY_READ)
                : GameRecord.of(game)
                        .withTag(GameRecord.PLAYER_X, "Bé")
                        .format(Samples.pick(random, List.of(Format.values())));
        byte[] bytes = Samples.damage(text + "\n" + text, "()[]{};\\:,.-09xBW \r\n\0\u00ff\u0081\u00c2\"%!/", random)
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
                GameRecord read = GameRecord.parse(written).get(0);
                assertThat(read.moves()).isEqualTo(record.moves());
                assertThat(read.problems())
                        .allMatch(problem -> problem.kind().name().matches(".*_UNKNOWN|RESULT_CONFLICT"));
                if (format == Format.SGF) {
                    assertThat(read).isEqualTo(record);
                    assertThat(read.asInSource()).isEqualTo(record.asInSource());
                    assertThat(record.asInSource().format(format)).isEqualTo(written);
                } else if (record.problems(format).isEmpty()) {
                    assertThat(read.result()).isEqualTo(record.result());
                    assertThat(read.plies()).isEqualTo(record.plies());
                }
            }
        }
        Coverage.atLeast(500, "damage", !skipped.isEmpty());
        assertThat(skipped).allSatisfy(e -> assertThat(e).hasMessageStartingWith("line " + e.line() + ": "));
    }
}
