package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.Board;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.Seat;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class OpeningPlayTest {
    private static final Limits LIMITS = Limits.ofNodes(3_000);
    private static final Bot FIRST_CELL = (board, limits) -> board.legalMoves().get(0);

    private static Engine engine(long seed) {
        return Engine.builder().seed(seed).memory(1 << 18).build();
    }

    private static SeatedGame opened(SeatedGame start, Bot bot) {
        SeatedGame game = start;
        while (game.game().outcome().isEmpty() && game.game().ply() < 7) {
            game = game.apply(bot.act(game, LIMITS));
        }
        assertThat(game.actions()).doesNotContain(new SeatAction.Pass());
        return game;
    }

    @ParameterizedTest
    @EnumSource(OpeningRule.class)
    void anyBotPlaysAnyOpeningAndASeedRepeatsIt(OpeningRule rule) {
        for (RuleSet rules :
                List.of(RuleSet.RENJU, RuleSet.OMOK, RuleSet.CARO, Samples.TIC_TAC_TOE, Positions.GRAVITY)) {
            for (int size : new int[] {9, 15}) {
                boolean playable = !rules.equals(Positions.GRAVITY) || rule.compareTo(OpeningRule.SWAP2) <= 0;
                SeatedGame start = SeatedGame.start(playable ? rule : OpeningRule.NONE, rules, size);
                assertThat(opened(start, engine(1))).isEqualTo(opened(start, engine(1)));
                assertThat(opened(
                                        start,
                                        Engine.builder()
                                                .level(Level.BEGINNER)
                                                .seed(1)
                                                .build())
                                .isOpening())
                        .isFalse();
                assertThat(opened(start, FIRST_CELL).isOpening()).isFalse();
            }
        }
        assertThat(opened(SeatedGame.start(rule, Samples.SIX, 15), FIRST_CELL).isOpening())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            swap2 h8 a1 i8                                          | take=x
            swap2 a1 h8 o15                                         | take=o
            swap2 a1 h8 o15 i8 a15                                  | take=o
            rif h8 h7 i7 take=o a1 offer=i8 offer=o15               | o15
            soosyrv-8 h8 h7 i7 take=o a1 declare=2                  | take=x
            """)
    void bothKindsOfBotTakeTheBetterColourAndPickTheWorstOffer(String text, String expected) {
        SeatedGame game = SeatedGame.parse("standard 15x15 opening=" + text);
        assertThat(engine(1).act(game, LIMITS)).hasToString(expected);
        assertThat(FIRST_CELL.act(game, LIMITS)).hasToString(expected);
    }

    @Test
    void theEngineDeclaresByItsGoodFifthMovesAndAPlainBotTheFewest() {
        SeatedGame easy = SeatedGame.parse("renju 15x15 opening=soosyrv-8 h8 h7 i7 take=o a1");
        SeatedGame hard = SeatedGame.parse("renju 15x15 opening=soosyrv-8 h8 i7 f10 take=o i8");
        assertThat(engine(1).act(easy, Limits.ofNodes(20_000))).isEqualTo(new SeatAction.Declare(8));
        assertThat(((SeatAction.Declare) engine(1).act(hard, Limits.ofNodes(20_000))).offers())
                .isLessThan(4);
        assertThat(FIRST_CELL.act(easy, LIMITS)).isEqualTo(new SeatAction.Declare(1));
    }

    @Test
    void proposalsVaryAndAreEven() {
        Engine engine = engine(1);
        Set<Board> proposals = new HashSet<>();
        for (int i = 0; i < 50; i++) {
            SeatedGame game = SeatedGame.start(OpeningRule.SWAP2, RuleSet.STANDARD, 15);
            while (game.seatToAct() == Seat.FIRST) {
                game = game.apply(engine.act(game, Limits.ofNodes(10_000)));
            }
            proposals.add(game.game().board());
        }
        assertThat(proposals).hasSize(50);
        // The mean lead is about 60 points, and the mean of 50 proposals varies by about 8 from one network to another.
        assertThat(proposals.stream()
                        .mapToInt(board -> Math.abs(engine(2)
                                .analyse(board, Limits.ofNodes(10_000))
                                .score()
                                .points()))
                        .average()
                        .orElseThrow())
                .isLessThan(85);
    }

    @Test
    void aFinishedGameHasNoAction() {
        SeatedGame ended = SeatedGame.parse("caro 15x15 opening=swap h8 end=x:time");
        for (Bot bot : List.of(engine(1), FIRST_CELL)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> bot.act(ended, LIMITS))
                    .withMessageContaining("over");
        }
    }
}
