package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.caro4j.engine.Limits;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.Room;
import io.github.caro4j.room.TimeControl;
import io.github.caro4j.study.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.databind.json.JsonMapper;

/** Random win rules come back equal from every stored form, without a resolver. */
class HouseRuleProperties {
    private static final ObjectMapper JACKSON_2 = new ObjectMapper();
    private static final JsonMapper JACKSON_3 = new JsonMapper();

    /** Most of these names are also words of some stored form. */
    private static final List<String> NAMES = List.of(
            "house",
            "a",
            "h8",
            "x",
            "clock",
            "opening",
            "solution",
            "pass",
            "undone",
            "none",
            "caro-",
            "rif",
            "gomoku",
            "piskvorky",
            "moves",
            "http",
            "putpos");

    /**
     * Returns a sound rule. Its answers stay the same for ranges of lengths, which are short in some rules and long in
     * others.
     */
    private static WinRule randomRule(Random random) {
        Set<Run> winning = new HashSet<>();
        int changeEvery = List.of(1, 3, 60).get(random.nextInt(3));
        long seedOfX = random.nextLong();
        for (Side side : Side.values()) {
            Random answers = new Random(random.nextBoolean() ? seedOfX : random.nextLong());
            int pairs = 0;
            for (int length = 1; length <= 128; length++) {
                pairs = length < 7 || answers.nextInt(changeEvery) == 0
                        ? answers.nextInt(512) & ~answers.nextInt(512)
                        : pairs;
                for (int pair = 0; pair < 9; pair++) {
                    if ((pairs >> pair & 1) != 0) {
                        addWithOpenedEnds(
                                winning, side, length, TabledRule.ENDS.get(pair / 3), TabledRule.ENDS.get(pair % 3));
                    }
                }
            }
        }
        return winning::contains;
    }

    private static void addWithOpenedEnds(Set<Run> runs, Side side, int length, End one, End other) {
        for (End first : List.of(one, one == End.OPPONENT ? End.OPEN : one)) {
            for (End second : List.of(other, other == End.OPPONENT ? End.OPEN : other)) {
                runs.add(Run.of(side, length, first, second));
            }
        }
    }

    @Property(tries = 200, seed = "1")
    void anyRuleHasOneSpellingThatReadsBack(@ForAll long seed) {
        Random random = new Random(seed);
        RuleSet rules = RuleSet.of("house", randomRule(random));
        assertThat(rules.toString()).matches("house:[a-z0-9:-]+");
        List<String> clauses = new ArrayList<>(
                List.of(rules.toString().substring("house:".length()).split(":")));
        Collections.shuffle(clauses, random);
        assertThat(RuleSet.named("house:" + String.join(":", clauses)))
                .isEqualTo(rules)
                .hasToString(rules.toString());
    }

    @Property(tries = 60, seed = "2")
    void everyStoredFormReadsBack(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        RuleSet rules = RuleSet.of(NAMES.get(random.nextInt(NAMES.size())), playable(randomRule(random)));
        for (Restriction ready : List.of(Restriction.noDoubleThree(), Restriction.secondStoneAway(1))) {
            rules = random.nextInt(3) == 0 ? rules.with(ready) : rules;
        }
        assertStored(rules);
    }

    @Example
    void everyAwkwardNameReadsBack() throws Exception {
        for (String name : NAMES) {
            assertStored(RuleSet.of(name, run -> run.length() >= 5));
        }
    }

    @Example
    void theLongestDefinitionReadsBack() throws Exception {
        // Each length takes four clauses, and differs from its neighbours and between the sides.
        RuleSet rules = RuleSet.of(
                "longest",
                playable(run -> (run.length() % 2 == 0) == (run.side() == Side.X)
                        ? run.ends(End.EDGE) != 1
                        : run.ends(End.EDGE) > 0 || run.ends(End.OPEN) == 2));
        assertThat(rules.toString().length()).isGreaterThan(16_000);
        assertStored(rules);
    }

    /** Changes the answers for short runs so that a game lasts a few moves and a puzzle exists. */
    private static WinRule playable(WinRule rule) {
        return run -> run.length() >= 4 && (rule.wins(run) || (run.length() == 5 && run.ends(End.OPEN) == 2));
    }

    private static void assertStored(RuleSet rules) throws IOException, ClassNotFoundException {
        Game game = Game.start(rules, 11).playAll("c3 d4 e5").undo();
        SeatedGame seated = SeatedGame.start(OpeningRule.SWAP2, rules, 11).apply(SeatAction.parse("e4"));
        Room room = Room.open(seated, TimeControl.parse("60+1"), Instant.EPOCH);
        Board threat = Game.parse(rules + " 11x11 x=c5,d5,f5,g5 o=a9,c9,e9,g9").board();
        Puzzle puzzle = Puzzle.of(threat, Limits.ofNodes(100)).orElseThrow();

        assertThat(RuleSet.named(rules.toString())).isEqualTo(rules);
        assertThat(Game.parse(game.toString())).isEqualTo(game);
        assertThat(SeatedGame.parse(seated.toString())).isEqualTo(seated);
        assertThat(Room.parse(room.toString())).isEqualTo(room);
        assertThat(Puzzle.parse(puzzle.toString())).isEqualTo(puzzle);
        for (Format format : Format.values()) {
            GameRecord record = GameRecord.parse(
                            GameRecord.of(game.withoutUndone()).format(format))
                    .get(0);
            assertThat(record.replay()).as("%s", format).isEqualTo(game.withoutUndone());
            assertThat(record.rulesName()).hasValue(rules.name());
            assertThat(record.problems()).isEmpty();
        }
        for (String text : List.of(GameRecord.of(seated).format(Format.SGF), seated.toString())) {
            GameRecord record = GameRecord.parse(text).get(0);
            assertThat(record.replaySeated(record.rules().orElseThrow())).hasValue(seated);
        }
        for (Object value : List.of(rules, threat, game, seated, room, puzzle, GameRecord.of(room))) {
            assertThat(JACKSON_2.readValue(JACKSON_2.writeValueAsString(value), value.getClass()))
                    .isEqualTo(value);
            assertThat(JACKSON_3.readValue(JACKSON_3.writeValueAsString(value), value.getClass()))
                    .isEqualTo(value);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(value);
            }
            assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                    .isEqualTo(value);
        }
    }
}
