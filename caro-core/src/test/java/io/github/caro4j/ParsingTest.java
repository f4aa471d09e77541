package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParsingTest {
    @ParameterizedTest
    @ValueSource(strings = {"h8 i9 aa10", "H8,I9, AA10", "h8i9aa10", " h8;\r\ni9\u00a0aa10\n"})
    void cellListsReadInEveryCommonForm(String text) {
        assertThat(Cell.parseAll(text)).containsExactly(new Cell(7, 7), new Cell(8, 8), new Cell(26, 9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "h",
                "8",
                "8h",
                "h0",
                "h-1",
                "h8 i9",
                "đ8",
                "h8!",
                "h2147483649",
                "zzzzzzzzzzzzzzz1",
                "{1",
                "`1"
            })
    void whatIsNoCellIsQuoted(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Cell.parse(text)).withMessageContaining('"' + text + '"');
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG", "th-TH-u-nu-thai"})
    void theDefaultLocaleDoesNotMatter(String tag) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            Game game = Game.parse("CARO-OVERLINE 15X15 FIRST=O I9 END=X:TIME");
            assertThat(game).hasToString("caro-overline 15x15 first=o i9 end=x:time");
            assertThat(Board.parse(RuleSet.CARO_OVERLINE, game.board().toString()))
                    .isEqualTo(game.board());
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aBareDiagramGivesTheTurnToTheSideWithFewerStones() {
        assertThat(Board.parse(RuleSet.CARO, "x..\n...\n...").sideToMove()).isEqualTo(Side.O);
        assertThat(Board.parse(RuleSet.CARO, "xo.\r...\r...").sideToMove()).isEqualTo(Side.X);
        assertThat(Board.parse(RuleSet.CARO, "o..\n...\n...").sideToMove()).isEqualTo(Side.X);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X to move              | no rows
            .../..../...           | row 2 of the diagram has 4 cells
            .../.?./...            | row 2 of the diagram holds "?"
            3 .../1 .../2 ...      | row 2 of the diagram is numbered "1"
            a b c d/.../.../...    | column letters
            .../...                | 3x2
            """)
    void aBadDiagramIsExplained(String diagram, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse(RuleSet.CARO, diagram.replace('/', '\n')))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro                           | not a game
            chess 8x8                      | "chess"
            caro 15                        | "15" is not a board size
            caro 15x15 h8 skip             | "skip"
            caro+pro 15x15 pass            | move 1: X cannot pass
            caro 15x15 pass pass h8        | the game is over
            caro 15x15 end=draw:passes     | "draw:passes"
            caro 15x15 h8 x=a1             | "x=a1"
            caro 15x15 x= h8               | "x="
            caro 15x15 x=a1 o=a1           | a1 is set up twice
            caro 15x15 first=z             | "z"
            caro 15x15 h8 undone h8        | move 2: O cannot play h8
            caro 15x15 end=x:boredom       | "x:boredom"
            caro 15x15 end=x:line          | "x:line"
            caro 15x15 end=x:time h8       | "h8"
            caro 9x9 x=a1,a2,a3,a4,a5 end=o:time | finished game
            """)
    void aBadGameTextIsExplained(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> Game.parse(text)).withMessageContaining(cause);
    }

    @Test
    void aResolverSuppliesRulesOfYourOwn() {
        RuleSet rules = Samples.SIX.with(Restriction.pro());
        Game game = Game.start(rules, 9).playAll("e5");
        assertThat(Game.parse(game.toString(), Map.of("six+pro", rules)::get)).isEqualTo(game);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.parse("other 9x9", name -> null))
                .withMessageContaining("other");
    }
}
