package io.github.caro4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.opening.SeatedGame;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users have stored must open in every later release. Add to these examples; never change one. */
class StoredFormsTest {
    @Test
    void gameTexts() {
        Game plain = Game.start(RuleSet.CARO, 15).playAll("h8 i9 h9");
        Board setUp = Board.builder(RuleSet.RENJU.with(Restriction.secondStoneAway(3)), 30, 7)
                .put(new Cell(26, 0), Mark.X)
                .put(new Cell(0, 1), Mark.X)
                .put(new Cell(1, 1), Mark.O)
                .put(new Cell(2, 2), Mark.WALL)
                .sideToMove(Side.O)
                .build();
        Game drawn = Game.from(setUp).playAll("d4 e5").end(Outcome.draw(Outcome.Reason.AGREEMENT));
        Game lost = plain.end(Outcome.win(Side.X, Outcome.Reason.RESIGNATION));

        assertStoredAs(plain, "caro 15x15 h8 i9 h9");
        assertStoredAs(plain.goTo(1), "caro 15x15 h8 undone i9 h9");
        assertStoredAs(lost, "caro 15x15 h8 i9 h9 end=x:resignation");
        assertStoredAs(lost.undo(), "caro 15x15 h8 i9 h9 undone end=x:resignation");
        assertStoredAs(plain.end(Outcome.win(Side.O, Outcome.Reason.TIME)), "caro 15x15 h8 i9 h9 end=o:time");
        assertStoredAs(plain.end(Outcome.win(Side.O, Outcome.Reason.FOUL)), "caro 15x15 h8 i9 h9 end=o:foul");
        assertStoredAs(
                plain.end(Outcome.draw(Outcome.Reason.ADJUDICATION)), "caro 15x15 h8 i9 h9 end=draw:adjudication");
        assertStoredAs(
                drawn.goTo(1),
                "renju+second-stone-away-3 30x7 x=aa1,a2 o=b2 walls=c3 first=o d4 undone e5 end=draw:agreement");
    }

    @Test
    void passesAndOmok() {
        Game game =
                Game.start(RuleSet.OMOK, 15).play(7, 7).pass().play(8, 8).pass().pass();
        assertStoredAs(game, "omok 15x15 h8 pass i9 pass pass");
        assertThat(SeatedGame.parse(
                        "standard+3-3-ban 15x15 opening=taraguchi-10 h8 take=x h7 take=o h6 take=o h9 offer=a1"))
                .hasToString("omok 15x15 opening=taraguchi-10 h8 take=x h7 take=o h6 take=o h9 offer=a1");
        assertThat(Game.parse("standard+3-3-ban 15x15 h8 pass i9 pass pass")).isEqualTo(game);
        RuleSet house = RuleSet.OMOK.with(Restriction.of("mine", (position, side, x, y) -> false));
        assertThat(Game.parse("standard+3-3-ban+mine 9x9", Map.of(house.name(), house)::get))
                .isEqualTo(Game.start(house, 9));
        assertThat(Game.parse("standard+3-3-ban 15x15 h8 pass undone i9 pass pass"))
                .isEqualTo(game.goTo(2));
    }

    private static void assertStoredAs(Game game, String text) {
        assertThat(game).hasToString(text).isEqualTo(Game.parse(text));
    }

    @Test
    void ruleNames() {
        assertThat(RuleSet.presets())
                .hasToString(
                        "[freestyle, standard, caro, caro-edge, caro-exact, caro-overline, renju, omok, caro-exact-edge]");
        assertThat(RuleSet.named("standard+pro+long-pro+renju-fouls").restrictions())
                .containsExactly(Restriction.pro(), Restriction.longPro(), Restriction.renjuFouls());
    }

    @Test
    void diagrams() {
        assertStoredAs(Game.parse("caro 4x3 walls=c1 a1 b2 d3").board(), """
                  a b c d
                1 X . # .
                2 . O . .
                3 . . . X
                O to move""");
        assertStoredAs(Game.parse("caro 28x3 ab1 x2").board(), """
                   a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s  t  u  v  w  x  y  z aa ab
                1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  X
                2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  O  .  .  .  .
                3  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
                X to move""");
    }

    private static void assertStoredAs(Board board, String diagram) {
        assertThat(board).hasToString(diagram).isEqualTo(Board.parse(RuleSet.CARO, diagram));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 15x15                   | 0
            caro 15x15 first=o           | e220a8397b1dcdaf
            caro 15x15 h8 i9 h9          | e281d693325b7025
            renju 128x128 walls=a1 dx128 | 615b6033117caf34
            """)
    void hashes(String game, String hash) {
        assertThat(Long.toHexString(Game.parse(game).board().hash())).isEqualTo(hash);
    }

    @Test
    void canonicalBoards() {
        Board board = Game.parse("caro 5x3 b1 a1").board();
        assertThat(board.transform(board.canonicalSymmetry()))
                .isEqualTo(Game.parse("caro 3x5 c4 c5").board());
        assertThat(Board.empty(RuleSet.CARO, 15).canonicalSymmetry()).isEqualTo(Symmetry.IDENTITY);
    }
}
