package io.github.caro4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Mark;
import io.github.caro4j.ReferenceData;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatedGame;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceRecordsTest {
    private static final Charset GB18030 = Charset.forName("GB18030");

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
            GameRecord record = (file.endsWith("wrong-charset.sgf")
                            ? GameRecord.read(file, GB18030)
                            : GameRecord.read(file))
                    .get(gamesSeen.merge(row.get("file"), 1, Integer::sum) - 1);
            RuleSet rules = RuleSet.named(row.get("rule"));
            assertThat(List.of(
                            record.width() + "x" + record.height(),
                            "" + record.moves().size(),
                            verdict(record, rules)))
                    .as("%s", row)
                    .containsExactly(row.get("size"), row.get("moves"), row.get("verdict"));
            assertThat(record.rules().orElse(rules)).isEqualTo(rules);
            if (!row.get("verdict").endsWith("OFF_BOARD")) {
                assertSurvivesSgf(record);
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

    private static void assertSurvivesSgf(GameRecord record) {
        GameRecord read = GameRecord.parse(record.format(Format.SGF)).get(0);
        assertThat(read).isEqualTo(record);
        assertThat(record.problems()).containsAll(read.problems());
        assertThat(read.asInSource()).isEqualTo(record.asInSource());
    }

    private static List<GameRecord> read(String folder, Map<String, String> row) throws IOException {
        Path file = ReferenceData.path("records/" + folder + "/" + row.get("file"));
        Matcher given = Pattern.compile("given=([\\w-]+)").matcher(row.getOrDefault("note", ""));
        if (given.find()) {
            assertThatThrownBy(() -> GameRecord.read(file)).hasMessageContaining("charset");
            return GameRecord.read(file, Charset.forName(given.group(1)));
        }
        return folder.equals("renlib") ? GameRecord.read(file, GB18030) : GameRecord.read(file);
    }

    private static String moves(GameRecord record) {
        return record.moves().stream()
                .map(move -> move.side() + ":" + move.cell())
                .collect(Collectors.joining(" "));
    }

    private static String winner(GameRecord record) {
        return record.result().isEmpty() ? "none" : ReferenceData.verdict(record.result());
    }

    @Test
    void playOkGamesHaveTheirSeats() throws IOException {
        for (Map<String, String> row : ReferenceData.rows("records/playok/expected.tsv")) {
            GameRecord record = read("playok", row).get(Integer.parseInt(row.get("index")));
            SeatedGame game = record.replaySeated(record.rules().orElseThrow()).orElseThrow();
            assertThat(List.of(
                            moves(record),
                            winner(record),
                            "" + (game.seatOf(Side.X) == Seat.FIRST),
                            "" + game.winner().isPresent()))
                    .as("%s", row)
                    .containsExactly(
                            row.get("moves"), row.get("winner"), row.get("black_tag_holds_x"), row.get("ends_in_five"));
            assertThat(record.problems()).isEmpty();
            assertSurvivesSgf(record);
        }
    }

    @Test
    void renLibLibrariesHaveTheirTrees() throws IOException {
        for (Map<String, String> row : ReferenceData.rows("records/renlib/expected.tsv")) {
            GameRecord record = read("renlib", row).get(0);
            List<GameNode> nodes = new ArrayList<>(List.of(record.tree()));
            for (int i = 0; i < nodes.size(); i++) {
                nodes.addAll(nodes.get(i).children());
            }
            assertThat(Stream.of(
                                    nodes.size() - 1,
                                    nodes.stream()
                                            .filter(node -> node.children().isEmpty())
                                            .count(),
                                    nodes.get(nodes.size() - 1).plies().size(),
                                    nodes.stream()
                                            .filter(node -> !node.comment().isEmpty())
                                            .count())
                            .map(String::valueOf))
                    .containsExactly(row.get("move_nodes"), row.get("leaves"), row.get("depth"), row.get("comments"));
            assertThat(moves(record).replaceAll(".:", "")).startsWith(row.get("first_line"));
            assertSurvivesSgf(record);
        }
    }

    @Test
    void aLibraryWithACutCommentOpensInItsOwnCharset() throws IOException {
        GameRecord record = GameRecord.read(ReferenceData.path("records/tagged/cut-comment.lib"), GB18030)
                .get(0);
        assertThat(record.moves()).hasSize(2);
        assertThat(record.problems()).extracting(Problem::kind).containsExactly(Problem.Kind.CHARSET);
    }

    @Test
    void otherProgramsFilesHaveTheirMoves() throws IOException {
        for (Map<String, String> row : ReferenceData.rows("records/other/expected.tsv")) {
            GameRecord record = read("other", row).get(0);
            assertThat(record.width() + "x" + record.height() + " "
                            + moves(record).replaceAll(".:", ""))
                    .isEqualTo(row.get("size") + " " + row.get("moves"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"typed", "pasted", "tagged"})
    void whatPeopleTypeIsReadOrItsDoubtIsNamed(String folder) throws IOException {
        for (Map<String, String> row : ReferenceData.rows("records/" + folder + "/expected.tsv")) {
            if (row.get("verdict").equals("read")) {
                assertReadsAsGiven(read(folder, row), row);
                continue;
            }
            List<String> said = new ArrayList<>();
            try {
                read(folder, row).forEach(record -> said.addAll(Sentences.of(record.problems())));
            } catch (RecordException e) {
                said.add(e.getMessage());
            }
            List<String> causes =
                    List.of(row.get("note").replaceAll(".*cause: ", "").split(" or ", -1));
            assertThat(said).as("%s", row).anyMatch(text -> causes.stream().anyMatch(text::contains));
        }
    }

    private static void assertReadsAsGiven(List<GameRecord> records, Map<String, String> row) {
        GameRecord record = records.get(0);
        Board board = record.replay(RuleSet.FREESTYLE).history().start();
        Function<Mark, String> stones = mark -> board.cells(mark).stream()
                .sorted(Comparator.comparingInt(cell -> row.get("stones").indexOf(cell.toString())))
                .map(Cell::toString)
                .collect(Collectors.joining(","));
        Map<String, String> actual = Map.of(
                "games",
                "" + records.size(),
                "moves",
                moves(record),
                "result",
                winner(record),
                "rules",
                record.rules().map(RuleSet::name).orElse(""),
                "stones",
                "X:" + stones.apply(Mark.X) + " O:" + stones.apply(Mark.O) + " turn:" + board.sideToMove());
        actual.forEach((column, value) ->
                assertThat(row.get(column)).as("%s of %s", column, row).isIn("-", value));
        Pattern.compile("(P[BW])=([^;]+)")
                .matcher(row.get("note"))
                .results()
                .forEach(name -> assertThat(record.tags()).containsEntry(name.group(1), name.group(2)));
        assertSurvivesSgf(record);
    }
}
