package io.github.caro4j.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Mark;
import io.github.caro4j.Outcome;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules, results and the names of cells, which mean the same in every format. */
class MeaningTest {
    private static final String FIVE = ";B[bb];W[ad];B[cb];W[bd];B[db];W[cd];B[eb];W[dd];B[fb])";
    private static final String BLOCKED_FIVE = "b1 a1 c1 g1 d1 a5 e1 a7 f1";

    private static GameRecord one(String text) {
        return GameRecord.parse(text.replace('~', '\n')).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [Size "19x19"][Variant "Renju"]~j10 | renju 19x19 j10
            [Size "13"][Rule "Cờ caro"]~a1      | caro 13x13 a1
            [BoardSize "20×10"][Rules "Omok"]~a1 | omok 20x10 a1
            [Size "?"][Rules "Standard"]~a1     | standard 15x15 a1
            (;GM[11]SZ[9]RU[Renju];B[aa])       | renju 9x9 a1
            (;GM[2]SZ[9x7]RU[caro];B[aa])       | caro 9x7 a1
            """)
    void theHeaderGivesTheRulesAndTheSize(String text, String game) {
        assertThat(one(text).replay()).hasToString(game);
        assertThat(one(text).tags()).isEmpty();
    }

    @Test
    void aHeaderThatNamesNoBoardOrAnotherGameIsRefused() {
        assertThatThrownBy(() -> one("[Size \"big\"]~h8")).hasMessageContainingAll("size", "big");
        assertThatThrownBy(() -> one("(;GM[11]RU[Hex];B[aa])")).hasMessageContaining("another game");
        assertThat(one("(;GM[11]SZ[9]RU[Renju])").problems())
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.REPAIRED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [White "a"][Black "b"][Size "9"]~a1 a3 b1 b3 c1 c3 d1 d3 e1 0-1           | B+ | RESULT_CONFLICT
            [White "a"][Black "b"][Size "9"]~a1 a3 b1 b3 c1 c3 d1 d3 e1 1-0           | B+ |
            [White "a"][Black "b"][Size "9"][Result "1-0"]~a1 a3 b1 b3 c1 c3 d1 d3 i9 e3 | W+ | RESULT_CONFLICT
            [White "a"][Black "b"][Size "9"]~a1 a3 1-0                                | B+ | RESULT_UNKNOWN
            [White "a"][Black "b"][Size "9"]~a1 a3 resigns 0-1                        | W+R |
            [White "a"][Black "b"][GameType "60,9"]~a1 a3 0-1                         | W+ |
            9x9 a1 a3 b1 b3 c1 c3 d1 d3 e1 0-1                                        | B+ | RESULT_CONFLICT
            9x9 a1 a3 b1 b3 c1 c3 e1 e3 f1 i9 d1 0-1                                  | W+ |
            (;SZ[9]RE[0-1];B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dc];B[ea])     | B+ | RESULT_CONFLICT
            """)
    void theBoardDecidesWhatAScoreMeans(String text, String result, Problem.Kind problem) {
        GameRecord record = one(text);
        assertThat(record.format(Format.SGF)).contains("RE[" + result + "]");
        assertThat(record.problems()).map(Problem::kind).isEqualTo(problem == null ? List.of() : List.of(problem));
    }

    @Test
    void anUndecidableFoulStopsOnlyTheReplay() {
        Board board = Samples.corridor(52);
        Cell cell = board.cells(Mark.EMPTY).stream()
                .filter(empty -> catchThrowable(() -> board.isLegal(empty)) != null)
                .findFirst()
                .orElseThrow();
        GameRecord record = one(Game.from(board) + " " + cell);
        assertThatIllegalStateException().isThrownBy(record::replay);
        assertThatIllegalStateException().isThrownBy(() -> record.replayLegal(board.rules()));
        assertThat(record.result()).isEmpty();
        assertThat(one(record.format(Format.SGF))).isEqualTo(record);
        assertThatThrownBy(() -> one(Game.from(board) + " opening=none " + cell))
                .isInstanceOf(RecordException.class)
                .hasMessageContaining("foul");
    }

    @Test
    void withNoRulesAGameIsPlayedOnlyIfThePresetsAgree() {
        assertThat(one("(" + FIVE).replay().board().winner()).contains(Side.X);
        assertThat(one("caro 9x9 " + BLOCKED_FIVE).replay().outcome()).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(one(BLOCKED_FIVE)::replay)
                .withMessageContainingAll("X wins under freestyle, standard, renju, omok", "no line wins under caro,");
        assertThatIllegalStateException()
                .isThrownBy(one("h8 a1 i8 a3 j6 a5 j7 a7 j8")::replay)
                .withMessageContaining("move 9 is illegal under renju, omok");
        assertThatThrownBy(one("h8 h8")::replay).isInstanceOf(IllegalMoveException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "连珠, renju",
        "렌주, renju",
        "Soosyrv-8, renju",
        "오목, omok",
        "OMOK, omok",
        "Cờ caro, caro",
        "Co\u031B\u0300 Ca-rô, caro",
        "standard+3-3-ban, omok",
        "Gomoku,",
        "五子棋,",
        "house,"
    })
    void rulesKeepTheirSpelling(String spelling, String preset) {
        GameRecord record = one("(;SZ[9]RU[" + spelling + "];B[aa])");
        assertThat(one(record.format(Format.SGF)).rulesName())
                .isEqualTo(record.rulesName())
                .contains(spelling);
        assertThat(record.rules().map(RuleSet::name)).isEqualTo(Optional.ofNullable(preset));
        if (preset == null) {
            assertThat(record.problems())
                    .map(problem -> problem.kind() + " " + problem.detail())
                    .containsExactly("RULES_UNKNOWN " + spelling);
            assertThatIllegalStateException().isThrownBy(record::replay).withMessageContaining(spelling);
            assertThat(record.withRules(RuleSet.CARO).problems()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"RU[caro]RE[W+R]", "RE[W+]", "RE[0]"})
    void aResultAgainstTheBoardIsAConflict(String header) {
        GameRecord record = one("(;SZ[9]" + header + FIVE);
        assertThat(record.problems()).extracting(Problem::kind).containsExactly(Problem.Kind.RESULT_CONFLICT);
        assertThat(record.withResult(Outcome.win(Side.X, Outcome.Reason.TIME)).problems())
                .isEmpty();
        assertThat(record.withoutResult().format(Format.SGF)).doesNotContain("RE[");
    }

    @Test
    void theHeaderIsEditedInPlace() {
        GameRecord record = one("(;SZ[9]PB[a]PW[b]RE[B+3];B[aa]C[kept];W[aa])")
                .withoutTag("PB")
                .withRules(RuleSet.OMOK)
                .withResult(Outcome.win(Side.X, Outcome.Reason.FOUL));
        assertThat(record)
                .isEqualTo(one("(;SZ[9]RU[omok]PW[b]RE[B+F];B[aa]C[kept];W[aa])"))
                .isEqualTo(one(record.format(Format.SGF)));
        assertThat(record.replayLegal(RuleSet.OMOK)).hasToString("omok 9x9 a1");
        assertThat(one("caro 9x9 a1 end=x:time").replayLegal(RuleSet.CARO)).hasToString("caro 9x9 a1 end=x:time");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 h7                                     | false | h7
            Piskvorky 15x15~8,8~8,7                   | false | h7
            (;B[hh];W[hg])                            | true  | h9
            (;RU[caro];B[hh];W[hg])                   | false | h7
            (;RU[renju];B[hh];W[hg]XS[1])             | false | h7
            (;RU[caro]XN[bottom];B[hh];W[hg])         | true  | h9
            15~15~2~7 7~6 7                           | true  | h9
            renjuportal.com/board?mvs=7776            | true  | h9
            gomocalc.com/#/h8h7                       | true  | h7
            putpos h8h7                               | true  | h7
            H8H7{}{}                                  | true  | h7
            [GameType "60,15"]~1. h8 h7 1-0           | true  | h7
            {[C5][a][b][];B(H,8);W(H,7)}              | true  | h7
            """)
    void cellsAreCalledWhatTheSourceCallsThem(String text, boolean fromBottom, String name) {
        GameRecord record = one(text);
        GameRecord shown = record.asInSource();
        assertThat(record.moves().get(1).cell()).hasToString("h7");
        assertThat(shown.moves().get(1).cell()).hasToString(name);
        assertThat(shown.asInSource()).isEqualTo(shown);
        assertThat(shown.format(Format.SGF)).contains(";W[hg]");
        GameRecord saved = one(shown.format(Format.SGF));
        assertThat(saved.asInSource()).isEqualTo(shown);
        assertThat(List.of(record, shown, saved)).allMatch(any -> any.rowsFromBottom() == fromBottom);
        GameRecord renumbered = one(record.withRowsFromBottom(!fromBottom).format(Format.SGF));
        assertThat(renumbered.rowsFromBottom()).isNotEqualTo(fromBottom);
        assertThat(renumbered.asInSource().moves().get(1).cell()).hasToString(name.equals("h7") ? "h9" : "h7");
    }

    @Test
    void theMirrorTakesEverythingOnTheBoard() {
        GameRecord shown = one("(;SZ[5]AB[aa:bb]LB[ea:x]TR[ca];W[ce])").asInSource();
        assertThat(shown.replay(RuleSet.CARO)).hasToString("caro 5x5 x=a4,b4,a5,b5 first=o c1");
        assertThat(shown.tree().labels()).containsOnlyKeys(Cell.parse("e5"));
        assertThat(one("putpos h8").withTree(shown.tree()).format(Format.SGF)).contains("TR[ce]");
        assertThat(one("caro 9x9 opening=swap a1 b1 c1 take=x")
                        .withRowsFromBottom(true)
                        .replaySeated(RuleSet.CARO)
                        .orElseThrow())
                .hasToString("caro 9x9 opening=swap a9 b9 c9 take=x");
    }
}
