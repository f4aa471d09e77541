package io.github.caro4j.opening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Refusal;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.format.Format;
import io.github.caro4j.format.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeatedGameTest {
    /** What users have stored must open in every later release. Add to these examples; never change one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            caro 20x20 opening=none h8 i9                                                      | FIRST  | FIRST
            freestyle 15x15 opening=swap-first b2 take=x h8                                    | SECOND | SECOND
            standard 15x15 opening=swap h8 i9 f9 take=o                                        | FIRST  | SECOND
            standard 15x15 opening=swap2 h8 i9 f9 a1 b2 take=o c3 pass end=x:resignation       | SECOND | FIRST
            renju 15x15 opening=rif h8 h7 h6 take=x h9 offer=g9                                | SECOND | SECOND
            renju 15x15 opening=yamaguchi h8 i7 j6 declare=1 take=o a1 offer=b2 b2             | FIRST  | SECOND
            renju 15x15 opening=soosyrv-8 h8 h7 h6 take=o h9 declare=2 take=o end=draw:agreement | SECOND | SECOND
            omok 15x15 opening=taraguchi-10 h8 take=x h7 take=o h6 take=o h9 offer=a1 | FIRST  | FIRST
            """)
    void storedTexts(String text, Seat ofX, Seat toAct) {
        SeatedGame game = SeatedGame.parse(text);
        assertThat(game).hasToString(text);
        assertThat(List.of(game.seatOf(Side.X), game.seatToAct())).containsExactly(ofX, toAct);
        assertThat(List.of(game.sideOf(ofX), game.sideOf(ofX.other()))).containsExactly(Side.X, Side.O);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            swap2 h8 take=x                                | take=x is not allowed: FIRST must place stone 2 (O)
            swap2 h8 i9 f9 pass                            | SECOND must take a colour (take=x, take=o) or place stone 4 (O)
            swap2 h8 i9 f9 swap                            | "swap" is not an action such as h8, take=x, declare=3, offer=g9 or pass; SECOND must take
            none h8 i9 pass                                | before three stones are down: FIRST must place a stone for X
            rif a1                                         | FIRST must place stone 1 (X) on h8
            rif h8 h7 h11                                  | within the 5x5 square around h8
            rif h8 h8                                      | O cannot play h8: it is occupied
            rif h8 h7 h6 take=o h9 offer=g9 offer=i9       | symmetric to the offer g9; FIRST must offer fifth move 2 of 2
            rif h8 h7 h6 take=o h9 offer=g9 offer=g9       | on offer already
            rif h8 h7 h6 take=o h9 offer=g9 offer=a1 i9    | SECOND must pick one of the offers [g9, a1]
            yamaguchi h8 h7 h6 declare=21                  | declare=1 to declare=20
            none h8 end=x:time pass                        | the game is over (X wins by time)
            swap3                                          | unknown opening "swap3"
            """)
    void aBadActionSaysWhoMustDoWhat(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeatedGame.parse("renju 15x15 opening=" + text))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "renju 15x15 h8, not a seated game",
        "renju 15x9 x=a1 opening=swap, no stones",
        "renju 4x4 opening=rif, at least 5x5",
        "renju 7x7 opening=taraguchi-10, at least 9x9",
        "caro+pro 15x15 opening=rif, no legal stones"
    })
    void aBadStartIsExplained(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeatedGame.parse(text))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "h8 h7 h6 take=o h9, g9 i9",
        "h8 h7 i8 take=o i7, g9 j9",
        "h8 h7 h6 take=o g7, g8 g6",
        "h8 h7 i9 take=o i10, g9 j8",
        "h8 h7 h9 take=o h10, g8 i8 g9 i9",
        "h8 h7 j6 take=o i9, g9"
    })
    void anOfferRulesOutItsImagesAndNothingElse(String start, String alike) {
        SeatedGame game = SeatedGame.parse("renju 15x15 opening=rif " + start);
        List<SeatAction> images = Cell.parseAll(alike).stream()
                .<SeatAction>map(SeatAction.Offer::new)
                .toList();
        for (SeatAction image : images) {
            assertThat(game.legalActions())
                    .filteredOn(Predicate.not(game.apply(image).legalActions()::contains))
                    .containsExactlyInAnyOrderElementsOf(images);
        }
    }

    @Test
    void aStoneIsNotOfferedIfItLeavesNoWayThroughOnALargeBoard() {
        Restriction onlyAfterH7 = Restriction.of(
                "only-after-h7",
                (position, side, x, y) -> x > 0 && position.stoneCount() == 2 && position.at(7, 6) == Mark.EMPTY);
        SeatedGame game = SeatedGame.start(OpeningRule.RIF, RuleSet.CARO.with(onlyAfterH7), 15);
        assertThat(game.canUndo()).isFalse();
        SeatedGame centre = game.apply(SeatAction.parse("h8"));
        assertThat(centre.legalActions()).containsExactly(SeatAction.parse("h7"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> centre.apply(SeatAction.parse("h9")))
                .withMessageContaining("too few cells");
    }

    @Test
    void aSmallBoardLimitsTheOffersToItsDifferentCells() {
        // A fourth stone in the same column would leave ten mirrored pairs and one other cell.
        SeatedGame most = SeatedGame.parse("caro 5x5 opening=yamaguchi c3 c2 c1 declare=12 take=o");
        assertThat(most.legalActions()).hasSize(20).doesNotContain(SeatAction.parse("c4"), SeatAction.parse("c5"));
    }

    @ParameterizedTest
    @CsvSource({
        "none, 1,",
        "none h8 end=x:time, 0,",
        "swap-first, 1,",
        "swap2, 3,",
        "swap2 h8, 2,",
        "swap2 h8 i9, 1,",
        "swap2 h8 i9 f9, 0,",
        "swap2 h8 i9 f9 a1, 1,",
        "swap2 h8 i9 f9 take=o, 1,",
        "rif, 3, 2",
        "rif h8 h7 h6 take=o h9 offer=g9 offer=a1, 0, 2",
        "rif h8 h7 h6 take=o h9 offer=g9 offer=a1 a1, 1, 2",
        "yamaguchi h8 h7, 1,",
        "yamaguchi h8 h7 h6, 0,",
        "yamaguchi h8 h7 h6 declare=7, 0, 7",
        "soosyrv-8 h8 h7 h6 take=o, 1,",
        "soosyrv-8 h8 h7 h6 take=o h9 declare=3, 0, 3",
        "taraguchi-10, 1,",
        "taraguchi-10 h8 take=x h7 take=o h6 take=o h9, 0,",
        "taraguchi-10 h8 take=x h7 take=o h6 take=o h9 take=x, 1,",
        "taraguchi-10 h8 take=x h7 take=o h6 take=o h9 offer=a1, 0, 10"
    })
    void theStonesDueAndTheNumberOfOffersAreKnown(String text, int stones, Integer offers) {
        SeatedGame game = SeatedGame.parse("renju 15x15 opening=" + text);
        assertThat(game.stonesDue()).isEqualTo(stones);
        assertThat(game.declaredOffers()).isEqualTo(offers == null ? OptionalInt.empty() : OptionalInt.of(offers));
    }

    @Test
    void anEndingFreezesTheColours() {
        SeatedGame game = SeatedGame.parse("renju 15x15 opening=taraguchi-10 h8 take=x h7 end=x:resignation");
        assertThat(game.winner()).contains(Seat.SECOND);
        assertThat(game.isOpening()).isFalse();
        assertThat(game.legalActions()).isEmpty();
        assertThat(game.undo().isOpening()).isTrue();
        assertThat(game.undo().winner()).isEmpty();
        assertThatIllegalStateException().isThrownBy(SeatedGame.start(OpeningRule.SWAP, RuleSet.CARO, 9)::undo);
    }

    @Test
    void everyLegalStartOfRenjuHasOneOfThe26Names() {
        SeatedGame centre = SeatedGame.parse("renju 15x15 opening=rif h8");
        List<RenjuOpening> named = centre.legalActions().stream()
                .map(centre::apply)
                .flatMap(two -> two.legalActions().stream().map(two::apply))
                .map(three -> RenjuOpening.of(three.game()).orElseThrow())
                .toList();
        assertThat(named).hasSize(8 * 23).containsOnly(RenjuOpening.values());
    }

    @ParameterizedTest
    @CsvSource({
        "15x15 h8 h9 i9 a1, D4 Kagetsu",
        "15x15 h8 i9 i7, I7 Hogetsu",
        "15x15 h8 g7 j10, I13 Suisei",
        "19x19 j10 j9 j8, D1 Kansei",
        "15x15 h8 h7,",
        "15x15 h8 h7 h11,",
        "15x15 g8 g7 g6,",
        "15x15 h8 pass h7 h6,",
        "15x15 first=o h8 h7 h6,",
        "15x15 x=a1 h8 h7 h6,"
    })
    void renjuOpeningsAreNamedUnderAnySymmetry(String game, String name) {
        assertThat(RenjuOpening.of(Game.parse("renju " + game)).map(opening -> opening + " " + opening.title()))
                .isEqualTo(Optional.ofNullable(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            renju 15x15 opening=rif                             | a1       | OUTSIDE_SQUARE   | PLACE         | 0 | 0
            renju 15x15 opening=rif h8 h7 h6                    | h9       | WRONG_ACTION     | CHOOSE_COLOUR | 0 | 3
            renju 15x15 opening=rif h8 h7 h6 take=x h9 offer=g9 | offer=i9 | SYMMETRIC_OFFER  | OFFER         | 1 | 4
            renju 15x15 opening=yamaguchi h8 h7 h6              | declare=21 | WRONG_ACTION   | DECLARE       | 0 | 3
            caro 9x7 walls=a1 opening=swap2                     | a1       | OCCUPIED         | PLACE         | 0 | 0
            caro 15x15 opening=swap h8 i9 k6 take=x a1          | pass     | WRONG_ACTION     | PLACE         | 0 | 3
            renju 15x15 opening=none h8 i9                      | pass     | WRONG_ACTION     | PLACE         | 0 | 0
            caro 9x9 x=a1 first=o opening=none b2 end=x:time    | c3       | GAME_OVER        | NONE          | 0 | 0
            """)
    void aRefusalAndADutyAreData(String text, String token, Refusal refusal, Duty duty, int offers, int plies) {
        SeatedGame game = SeatedGame.parse(text);
        assertThat(game)
                .hasToString(text)
                .returns(duty, SeatedGame::duty)
                .returns(offers, SeatedGame::offersDue)
                .returns(plies, SeatedGame::openingPlies);
        assertThat(game.refusal(SeatAction.parse(token))).contains(refusal);
        assertThatThrownBy(() -> game.apply(SeatAction.parse(token))).hasFieldOrPropertyWithValue("refusal", refusal);
        assertThat(GameRecord.parse(text)
                        .get(0)
                        .replaySeated(game.game().board().rules()))
                .contains(game);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "caro 15x15 opening=none passes=yes h8",
                "renju 15x15 opening=none passes=no h8",
                "caro 15x15 opening=none a1 a2 a3 b5 b6 b7 pass",
                "caro 15x15 opening=none passes=no a1 a2 a3 pass"
            })
    void theChoiceOfPassesIsStored(String text) {
        SeatedGame game = SeatedGame.parse(text);
        assertThat(game).hasToString(text).isEqualTo(game.withPasses(!text.contains("passes=no")));
        assertThat(GameRecord.parse(GameRecord.of(game).format(Format.SGF))
                        .get(0)
                        .replaySeated(game.game().board().rules()))
                .contains(game);
    }
}
