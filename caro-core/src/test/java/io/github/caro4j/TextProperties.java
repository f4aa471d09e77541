package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class TextProperties {
    private static final String JUNK = "axXoO019.#=:,+- \n\"\\é\u0130";

    @Property(tries = 500, seed = "1")
    void gamesAndDiagramsReadBack(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        assertThat(game.toString()).matches("[a-z0-9=:,+_ -]+");
        assertThat(Game.parse(game.toString())).isEqualTo(game).hasSameHashCodeAs(game);
        assertThat(Game.parse(" " + game.toString().toUpperCase(Locale.ROOT).replace(" ", " \t") + "\r\n"))
                .isEqualTo(game);

        Board board = game.board();
        String untidy = "\r\n" + board.toString().replace(" ", "  ").replace("\n", " \r\n") + "\r\n";
        for (String diagram :
                List.of(board.toString(), untidy.toLowerCase(Locale.ROOT), untidy.toUpperCase(Locale.ROOT))) {
            assertThat(Board.parse(board.rules(), diagram)).isEqualTo(board).hasSameHashCodeAs(board);
        }
    }

    @Property(tries = 300, seed = "2")
    void cellsReadBack(@ForAll int x, @ForAll int y) {
        Cell cell = new Cell(x & Integer.MAX_VALUE, y & Integer.MAX_VALUE);
        assertThat(Cell.parse(cell.toString())).isEqualTo(cell);
    }

    @Property(tries = 2000, seed = "3")
    void damagedTextIsRefusedOrReadsBack(@ForAll Random random) {
        Game game = Samples.anyGame(random);
        Coverage.atLeast(50, "a game", refusedOrReadsBack(Samples.damage(game.toString(), JUNK, random), Game::parse));
        Coverage.atLeast(
                30,
                "a diagram",
                refusedOrReadsBack(
                        Samples.damage(game.board().toString(), JUNK, random),
                        text -> Board.parse(RuleSet.CARO, text)));
        Coverage.atLeast(50, "a cell", refusedOrReadsBack(Samples.damage("aa17", JUNK, random), Cell::parse));
    }

    @Property(tries = 500, seed = "4")
    void junkIsRefusedOrReadsBack(@ForAll String junk) {
        refusedOrReadsBack(junk, Game::parse);
        refusedOrReadsBack(junk, text -> Board.parse(RuleSet.CARO, text));
        refusedOrReadsBack(junk, Cell::parse);
        refusedOrReadsBack(junk, RuleSet::named);
    }

    /** Returns whether the text was read. */
    private static <T> boolean refusedOrReadsBack(String text, Function<String, T> parser) {
        T value;
        try {
            value = parser.apply(text);
        } catch (IllegalArgumentException e) {
            assertThat(e.getClass()).isIn(IllegalArgumentException.class, IllegalMoveException.class);
            assertThat(e.getMessage()).isNotBlank().hasLineCount(1);
            return false;
        }
        assertThat(parser.apply(value.toString())).isEqualTo(value);
        return true;
    }
}
