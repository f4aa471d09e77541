package io.github.caro4j.serializers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.JsonIOException;
import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.engine.Limits;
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
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

/**
 * The library's values in other people's serializers, with their default settings. Its package is not the module's, so
 * that it can run beside that module. The script .ci/android also runs this package on the output of D8 and R8.
 */
public class SerializersTest {
    private static final RuleSet HOUSE = RuleSet.of("house", run -> run.length() == 4);

    public record Holder(Game game, SeatAction action, Cell cell, List<Outcome> outcomes) implements Serializable {}

    static List<Object> values() {
        List<Object> values = new ArrayList<>(withRules(RuleSet.RENJU.with(Restriction.secondStoneAway(1))));
        values.addAll(withRules(HOUSE.with(Restriction.noDoubleThree())));
        Outcome won =
                Game.parse("caro 9x9 a1 a2 b1 b2 c1 c2 d1 d2 e1").outcome().orElseThrow();
        values.addAll(List.of(
                new Cell(7, 7),
                won,
                Outcome.draw(Outcome.Reason.DEAD_BOARD),
                TimeControl.parse("300+5"),
                GameRecord.parse("(;RU[other]PB[Ánh];B[hg]C[h9](;W[aa]LB[bb:A])(;W[cc]))")
                        .get(0)
                        .asInSource(),
                GameRecord.parse("caro 128x99 x=dx99 a1 zz400").get(0),
                new Holder(Game.parse("caro 9x9 e5"), new SeatAction.Pass(), new Cell(1, 2), List.of(won))));
        Stream.of("h8", "take=x", "declare=2", "offer=a1", "pass")
                .map(SeatAction::parse)
                .forEach(values::add);
        return values;
    }

    private static List<Object> withRules(RuleSet rules) {
        Board board = Board.builder(rules, 9, 7).put(new Cell(0, 0), Mark.WALL).build();
        SeatedGame seated =
                SeatedGame.start(OpeningRule.SWAP2, board).withPasses(false).apply(SeatAction.parse("e4"));
        Room room = Room.open(seated, TimeControl.parse("60+1"), Instant.EPOCH);
        return List.of(
                rules,
                board.play(2, 2),
                Game.from(board).playAll("c3 d4").undo(),
                seated,
                room,
                GameRecord.of(room),
                Puzzle.of(
                                Game.from(Board.empty(rules, 9))
                                        .playAll("c5 a9 d5 c9 e5 e9")
                                        .board(),
                                Limits.ofNodes(1_000))
                        .orElseThrow());
    }

    static List<Object> underOwnRestriction() {
        return withRules(HOUSE.with(Restriction.of("mine", (position, side, x, y) -> y == 1)));
    }

    private static Object throughJackson2(Object value) throws IOException {
        ObjectMapper json = new ObjectMapper();
        return json.readValue(json.writeValueAsString(value), value.getClass());
    }

    private static Object throughJackson3(Object value) {
        JsonMapper json = new JsonMapper();
        return json.readValue(json.writeValueAsString(value), value.getClass());
    }

    private static Object throughJava(Object value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        assertThat(bytes.size()).isLessThan(2000);
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    @ParameterizedTest
    @MethodSource("values")
    void aValueComesBackEqual(Object value) throws IOException, ClassNotFoundException {
        assertThat(List.of(throughJackson2(value), throughJackson3(value), throughJava(value)))
                .containsOnly(value);
    }

    @ParameterizedTest
    @MethodSource("underOwnRestriction")
    void aValueUnderAnOwnRestrictionIsNotReadUnderOtherRules(Object value) {
        assertThatThrownBy(() -> throughJackson2(value)).hasMessageContainingAll("house", "Game.parse(text, resolver)");
        assertThatThrownBy(() -> throughJackson3(value)).hasMessageContainingAll("house", "resolver");
        assertThatThrownBy(() -> new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(value))
                .isInstanceOf(NotSerializableException.class)
                .hasMessageContainingAll("house", "mine", "resolver");
    }

    @ParameterizedTest
    @MethodSource("values")
    void gsonKeepsAValueOrThrows(Object value) {
        Gson gson = new Gson();
        String json;
        try {
            json = gson.toJson(value);
        } catch (JsonIOException | UnsupportedOperationException refused) {
            assertThat(refused).hasMessageMatching("(?is).*type ?adapter.*");
            return;
        }
        assertThat(gson.fromJson(json, value.getClass())).isEqualTo(value);
    }

    @Test
    void readingChecksWhatParseChecks() throws IOException {
        ObjectMapper json = new ObjectMapper();
        assertThat(json.writeValueAsString(new Cell(7, 7))).isEqualTo("{\"x\":7,\"y\":7}");
        assertThatThrownBy(() -> json.readValue("\"caro 9x9 a1 a1\"", Game.class))
                .hasMessageContaining("occupied");
        assertThatThrownBy(() -> json.readValue("{\"reason\":\"LINE\"}", Outcome.class))
                .isInstanceOf(IOException.class);
    }
}
