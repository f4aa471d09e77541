package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.engine.Engine;
import io.github.caro4j.engine.Level;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.study.Puzzle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The grammar of a house rule's text, and what a resolver is asked. */
class HouseRuleTextTest {
    private static final RuleSet HOUSE = RuleSet.of("house", run -> run.length() >= 4);
    private static final Restriction MINE = Restriction.of("mine", (position, side, x, y) -> x == 0);

    /** Users store these spellings. Add to them, and never change one. */
    @ParameterizedTest
    @CsvSource({
        "freestyle, 5up",
        "standard, 5",
        "caro, 5up-unblocked",
        "caro-edge, 5up-open-any",
        "caro-exact, 5-unblocked",
        "caro-overline, 5-unblocked:6up",
        "renju, x5:o5up"
    })
    void aCopyOfAPresetSpellsItsDefinition(String preset, String definition) {
        RuleSet copy = RuleSet.of("copy", RuleSet.named(preset).winRule());
        assertThat(RuleSet.named(preset)).hasToString(preset);
        assertThat(copy).hasToString("copy:" + definition).isEqualTo(RuleSet.named("copy:" + definition));
        assertThat(copy.name()).isEqualTo("copy");
    }

    @ParameterizedTest
    @CsvSource({
        "open-open, OPEN, OPEN",
        "open-edge, EDGE, OPEN",
        "edge-edge, EDGE, EDGE",
    })
    void aPairOfEndsMeansThoseEnds(String word, End one, End other) {
        assertThat(RuleSet.named("a:x3-" + word)).isEqualTo(RuleSet.of("a", Run.of(Side.X, 3, one, other)::equals));
    }

    @ParameterizedTest
    @CsvSource({
        "' A:5UP:4-Open-Open + Pro ', a:4-open-open:5up+pro",
        "a:x5:o5:6to128, a:5up",
        "a:5to5:5-open-open, a:5",
        "a:128up, a:128",
        "a:o3to4, a:o3to4",
        "a:none, a:none",
        "a:5-open-open:5-open-edge:5-open-opponent, a:5-open-any",
        "a:5-edge-edge:5-opponent-edge:5-open-any, a:5-unblocked",
        "a:5-opponent-opponent:5-open-any, a:5-open-any:5-opponent-opponent",
        "a:5-opponent-edge:5-open-edge, a:5-open-edge:5-opponent-edge",
        "a:5+3-3-ban+second-stone-away-2, a:5+3-3-ban+second-stone-away-2"
    })
    void everyWayToTypeARuleGivesOneSpelling(String typed, String spelling) {
        assertThat(RuleSet.named(typed)).hasToString(spelling).isEqualTo(RuleSet.named(spelling));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            delimiter = '|',
            value = {
                "a:|\"\" is not a clause",
                "a:5:|\"\" is not a clause",
                "a:five|\"five\" is not a clause",
                "a:0|\"0\" is not a clause",
                "a:5-open|-open-open",
                "a:5:none|\"none\" is not a clause",
                "a:99999999999|is not a clause",
                "a:129|at most 128",
                "a:129up|at most 128",
                "a:7to5|\"7to5\" must ascend",
                "a:5-opponent-opponent|an opponent's stone could turn a run into a win",
                "caro:4up|taken by a built-in rule",
                "pro:4up|taken by a built-in rule",
                ":5|does not match",
                "a:5+mine|unknown restriction \"mine\"",
                "a|a house rule needs its definition"
            })
    void aBadDefinitionIsExplained(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.named(text))
                .withMessageContaining(message);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse(text + " 9x9"))
                .withMessageContaining(message);
    }

    @Test
    void aDefinitionHasALimit() {
        assertThat(RuleSet.named("a:10" + ":5".repeat(9_999))).hasToString("a:5:10");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.named("a:100" + ":5".repeat(9_999)))
                .withMessageContainingAll("at most 20000 characters", "20001");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.named("a:5" + "+pro".repeat(201)))
                .withMessageContaining("more than 200 restrictions");
    }

    @Test
    void aTextWithoutADefinitionAsksForTheWholeNameAndThenItsFirstPart() {
        List<String> asked = new ArrayList<>();
        Game game = Game.parse("House+Pro 9x9 e5", name -> {
            asked.add(name);
            return name.equals("house") ? HOUSE : null;
        });
        assertThat(asked).containsExactly("house+pro", "house");
        assertThat(game.board().rules()).isEqualTo(HOUSE.with(Restriction.pro()));
        assertThat(Game.parse("house+pro 9x9 e5", name -> name.equals("house") ? HOUSE : RuleSet.named(name)))
                .isEqualTo(game);
        assertThat(Game.parse("house+pro 9x9", Map.of("house+pro", RuleSet.CARO, "house", HOUSE)::get)
                        .board()
                        .rules())
                .isEqualTo(RuleSet.CARO);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse("house+mine 9x9", Map.of("house", HOUSE)::get))
                .withMessageContaining("unknown restriction \"mine\"");
    }

    @Test
    void theDefinitionInTheTextBeatsTheResolver() {
        RuleSet changed = RuleSet.of("house", run -> run.length() >= 6);
        assertThat(Game.parse("house:4up 9x9", name -> changed).board().rules()).isEqualTo(HOUSE);
        RuleSet wanted = HOUSE.with(MINE).with(Restriction.pro());
        for (String name : List.of("house+mine+pro", "house")) {
            assertThat(Game.parse(wanted + " 9x9", Map.of(name, changed.with(MINE))::get)
                            .board()
                            .rules())
                    .isEqualTo(wanted);
        }
    }

    /** The release 2.0.0 wrote these texts. */
    @Test
    void oldTextsReadWithAResolver() {
        RuleSet house = RuleSet.of("house", run -> run.length() == 4);
        RuleSet wanted = house.with(Restriction.secondStoneAway(1));
        Map<String, RuleSet> mine = Map.of("house", house);
        String seated = "house+second-stone-away-1 9x7 walls=a1 opening=swap2 passes=no e4";
        assertThat(List.of(
                        SeatedGame.parse(seated, mine::get).game().board(),
                        Room.parse(seated + " clock=60+1 version=0 since=0 banks=60000/60000 .", mine::get)
                                .seated()
                                .game()
                                .board(),
                        Puzzle.parse(
                                        "house+second-stone-away-1 9x9 x=c5,d5,e5 o=a9,c9,e9 solution=b5 difficulty=1",
                                        mine::get)
                                .board()))
                .extracting(Board::rules)
                .containsOnly(wanted);
    }

    @Test
    void oneEngineKeepsRulesOfTheSameNameApart() {
        Engine engine = Engine.builder().level(Level.MASTER).seed(1).build();
        String position = " 9x9 x=c5,d5,e5 o=b5,a1,i9";
        assertThat(engine.analyse(Game.parse("a:5up" + position).board(), Limits.ofNodes(500))
                        .line()
                        .size())
                .isGreaterThan(1);
        assertThat(engine.analyse(Game.parse("a:4up" + position).board(), Limits.ofNodes(500))
                        .line())
                .containsExactly(Cell.parse("f5"));
    }

    @Test
    void aServerThatReadsManyRulesDoesNotGrow() throws IOException, InterruptedException {
        Process server = new ProcessBuilder(Jvm.command(ManyRules.class, "-Xmx24m", "-XX:+UseSerialGC"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(server.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip())
                .isEqualTo("done");
        assertThat(server.waitFor()).isZero();
    }

    /** If they were kept, the win tables would take 35 MB, and the engine's tables 40 MB. */
    static final class ManyRules {
        public static void main(String[] args) {
            Engine engine = Engine.builder().level(Level.EASY).memory(1 << 20).build();
            for (int i = 0; i < 15_000; i++) {
                Game game = Game.parse("a:5:x" + (7 + i % 122) + ":o" + (6 + i / 122) + " 9x9 e5 d4");
                if (i % 375 == 0) {
                    engine.choose(game.board(), Limits.ofNodes(10));
                }
            }
            System.out.println("done");
        }
    }

    @Test
    void aLongNameInAMessageIsNotCutInsideACharacter() {
        String start = "a".repeat(59) + "😀";
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RuleSet.named(start + "bc"))
                .withMessageContaining(start + "...");
    }
}
