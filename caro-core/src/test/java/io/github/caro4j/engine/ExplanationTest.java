package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.Refusal;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One example for each ruling on threats and explanations. {@link ThreatsProperties} covers the general case. */
class ExplanationTest {
    private static String text(List<Threat> threats) {
        return threats.stream()
                .map(threat -> threat.kind() + " " + names(threat.stones()) + " at " + names(threat.gains()))
                .collect(Collectors.joining("; "));
    }

    private static String names(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }

    private static Explanation explain(String game, String cell) {
        return Explanation.of(Game.parse(game).board(), Cell.parse(cell));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle | . . X X X . . . . | THREE c2 d2 e2 at b2 f2        | b2 f2
            freestyle | . . X X X . . X . | THREE c2 d2 e2 at b2 f2        | b2 f2
            freestyle | . X X . X . . . . | THREE b2 c2 e2 at d2           | a2 d2 f2
            freestyle | O X X X . . . . . | ''                             | ''
            freestyle | X . . X X . X O . | THREE a2 d2 e2 g2 at c2        | b2 c2 f2
            freestyle | X . X X X . X . . | OPEN_FOUR a2 c2 d2 e2 g2 at b2 f2 | ''
            freestyle | O X X X X . . . . | FOUR b2 c2 d2 e2 at f2         | f2
            standard  | O X X X X . X . . | ''                             | ''
            caro      | O X X X X . . . . | FOUR b2 c2 d2 e2 at f2         | f2 g2
            caro      | O . X X X X . O . | FOUR c2 d2 e2 f2 at b2 g2      | b2 g2
            """)
    void aLineShowsItsStonesGainsAndDefences(String rules, String row, String standing, String defences) {
        Threats threats = Threats.of(Samples.row(RuleSet.named(rules), row).toBuilder()
                .sideToMove(Side.O)
                .build());
        assertThat(text(threats.standing(Side.X))).isEqualTo(standing);
        assertThat(names(threats.defences())).isEqualTo(defences);
    }

    @Test
    void aFourDoesNotIgnoreAThreeButIsNoDefenceEither() {
        Board board = Samples.position(RuleSet.FREESTYLE, 15, "h8 i8 j8", "a1 b1 c1", Side.O);
        assertThat(names(Threats.of(board).defences())).isEqualTo("g8 k8");
        assertThat(Explanation.of(board, Cell.parse("d1")).ignored()).isEmpty();
        assertThat(text(Explanation.of(board, Cell.parse("o15")).ignored())).isEqualTo("THREE h8 i8 j8 at g8 k8");
        assertThat(text(Explanation.of(board, Cell.parse("f8")).ignored())).isEqualTo("THREE h8 i8 j8 at k8");
    }

    @Test
    void aWinIsADefenceAndShowsOnlyItsRun() {
        Board board = Samples.position(RuleSet.FREESTYLE, 15, "h8 i8 j8 k8", "a1 b1 c1 d1", Side.O);
        assertThat(names(Threats.of(board).defences())).isEqualTo("e1");
        Explanation win = Explanation.of(board, Cell.parse("e1"));
        assertThat(win.motive()).isEqualTo(Motive.WIN);
        assertThat(names(win.run())).isEqualTo("a1 b1 c1 d1 e1");
        assertThat(List.of(win.made(), win.stopped(), win.ignored())).allMatch(List::isEmpty);
    }

    @Test
    void aFourWhoseOnlyBlockIsAFoulIsNotOpenAndHasNoDefence() {
        Board board = Samples.position(RuleSet.RENJU, 15, "f8 g8 h6 h7 c3", "d4 e5 f6 g7", Side.X);
        assertThat(text(Threats.of(board).standing(Side.O))).isEqualTo("FOUR d4 e5 f6 g7 at h8");
        assertThat(Threats.of(board).defences()).isEmpty();
        assertThat(Explanation.of(board, Cell.parse("a1")).ignored()).isEmpty();
    }

    /** The stone j9 makes i9 legal for X. That makes f6-h8 a real three, and so X's only gain h8 becomes a foul. */
    @Test
    void aStoneInAnotherLineDefendsByMakingTheGainAFoul() {
        Board board = Samples.position(RuleSet.RENJU, 15, "g8 i8 j8 h6 h7 f6 g7 k9 l9 m9", "d4 n9 l10", Side.O);
        assertThat(text(Threats.of(board).standing(Side.X))).isEqualTo("THREE g8 i8 j8 at h8");
        assertThat(Threats.of(board).defences()).contains(Cell.parse("j9")).isEqualTo(PlainThreats.defences(board));
        assertThat(Explanation.of(board, Cell.parse("j9")).motive()).isEqualTo(Motive.BLOCKS_THREE);
    }

    @Test
    void twoFoursInOneLineAreShownApartWhenTheyAreAFoul() {
        assertThat(text(Explanation.of(Samples.row(RuleSet.RENJU, "X . X . X . X"), Cell.parse("d2"))
                        .made()))
                .isEqualTo("FOUR a2 c2 d2 e2 at b2; FOUR c2 d2 e2 g2 at f2");
    }

    @Test
    void rulesThatTheSearchRefusesAreExplainedToo() {
        Explanation five = Explanation.of(Samples.row(Samples.SIX, ". X X X X . . ."), Cell.parse("f2"));
        assertThat(five.motive()).isEqualTo(Motive.OPEN_FOUR);
        assertThat(text(five.made())).isEqualTo("OPEN_FOUR b2 c2 d2 e2 f2 at a2 g2");
    }

    @Test
    void aCellThatARestrictionForbidsHasNoLines() {
        Explanation floating = Explanation.of(Board.empty(Positions.GRAVITY, 7, 6), Cell.parse("a1"));
        assertThat(floating.motive()).isEqualTo(Motive.FORBIDDEN);
        assertThat(floating.made()).isEmpty();
        assertThat(floating.run()).isEmpty();
    }

    @Test
    void thereIsNoMoveToExplainOnATakenCellOrAFinishedBoard() {
        Map.of("h8", Refusal.OCCUPIED, "z9", Refusal.OFF_BOARD)
                .forEach((cell, refusal) -> assertThatExceptionOfType(IllegalMoveException.class)
                        .isThrownBy(() -> explain("renju 15x15 h8", cell))
                        .matches(thrown -> thrown.refusal() == refusal)
                        .withMessageContaining(cell));
        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> explain("caro 15x15 h8 a1 i8 a2 j8 a3 k8 a5 l8", "b2"))
                .withMessageContaining("over");
    }

    @Test
    void threatsAndExplanationsAreValues() {
        Board board = Game.parse("caro 15x15 h8 a1 i8 o1").board();
        Explanation three = Explanation.of(board, Cell.parse("j8"));
        assertThat(Explanation.of(board.toMutable(), Cell.parse("j8")))
                .isEqualTo(three)
                .hasSameHashCodeAs(three);
        assertThat(Explanation.of(board, Cell.parse("g8"))).isNotEqualTo(three);
        assertThat(Threats.of(board.play(three.cell())).standing(Side.X))
                .isEqualTo(three.made())
                .hasSameHashCodeAs(three.made());
        Threat threat = three.made().get(0);
        for (List<?> list : List.of(three.made(), three.stopped(), three.ignored(), threat.stones(), threat.gains())) {
            assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(list::clear);
        }
    }
}
