package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.player.Strength;
import io.github.caro4j.opening.OpeningRule;
import io.github.caro4j.opening.SeatAction;
import io.github.caro4j.opening.SeatedGame;
import io.github.caro4j.room.TimeControl;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrengthTest {
    private static void playsOneOf(String cells, String game, int strength) {
        for (int seed = 0; seed < 20; seed++) {
            Engine engine = Engine.builder()
                    .strength(strength)
                    .seed(seed)
                    .memory(1 << 16)
                    .build();
            assertThat(engine.choose(Game.parse(game).board(), Limits.ofNodes(2_000)))
                    .as(game)
                    .isIn(Cell.parseAll(cells));
        }
    }

    static IntStream fromThree() {
        return IntStream.rangeClosed(3, 20);
    }

    @ParameterizedTest
    @MethodSource("fromThree")
    void itTakesAFiveBlocksAFourAndMakesAnOpenFour(int strength) {
        playsOneOf("e5", "caro 15x15 x=a1,b2,c3,d4 o=h8,i8,j8,k8", strength);
        playsOneOf("e5", "freestyle 15x15 x=h8,i8,j8 o=a1,b2,c3,d4", strength);
        playsOneOf("g8 k8", "freestyle 15x15 h8 h9 i8 a1 j8 o15", strength);
    }

    @ParameterizedTest
    @MethodSource("fromThree")
    void aLostBotStillBlocks(int strength) {
        playsOneOf("g8 l8", "freestyle 15x15 x=a1,o1,a15 o=h8,i8,j8,k8", strength);
        if (strength > 8) {
            playsOneOf("b3 c3 g3 h3 h12 i12 m12 n12", "freestyle 15x15 x=a1,o1,a15 o=d3,e3,f3,j12,k12,l12", strength);
        }
    }

    @Test
    void aDefenceThatMakesTheOpenFourAFoulIsNotTakenForGivingUp() {
        playsOneOf(
                "f9",
                "renju 15x15 m7 k7 k8 l9 j9 i10 l8 m8 h8 j10 i8 j8 k10 h7 l6 k5 k6 l5 j5 j6 n6 g10 f10 g11 g9 e11 f11 h10 i9",
                20);
    }

    @Test
    void aNoviceBlocksAFourWhereItWouldWin() {
        playsOneOf("l8", "caro 15x15 x=g8,m6,m7 o=h8,i8,j8,k8", 4);
    }

    private static Game selfPlay(Engine engine) {
        Game game = Game.parse("caro 11x11");
        while (!game.isOver()) {
            game = game.play(engine.choose(game.board()));
        }
        return game;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 10})
    void aClearedEngineIsAsNew(int strength) {
        Engine engine = Engine.builder().strength(strength).seed(3).build();
        Game first = selfPlay(engine);
        assertThat(selfPlay(engine)).isNotEqualTo(first);
        engine.clear();
        assertThat(selfPlay(engine)).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 12, 15})
    void aWeakEngineAnalysesAsANewMasterDoes(int strength) {
        Board board = Game.parse("caro 15x15 h8 i9 f9").board();
        Engine weak = Engine.ofStrength(strength);
        Cell move = weak.choose(board);
        for (Limits limits : List.of(Limits.ofNodes(300), Limits.ofNodes(11_000), Limits.ofDepth(5))) {
            assertThat(weak.analyse(board, limits))
                    .isEqualTo(Engine.of(Level.MASTER).analyse(board, limits));
            assertThat(weak.rank(board, 3, limits))
                    .isEqualTo(Engine.of(Level.MASTER).rank(board, 3, limits));
            assertThat(weak.toBuilder().build().rate(board, move, limits))
                    .isEqualTo(Engine.of(Level.MASTER).rate(board, move, limits));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 12, 15})
    void anAnalysisDoesNotChangeAWeakEnginesMoves(int strength) {
        Engine engine = Engine.builder().strength(strength).seed(3).build();
        Game game = Game.parse("caro 11x11");
        while (!game.isOver()) {
            engine.analyse(game.board(), Limits.ofNodes(500));
            engine.analyse(Game.parse("renju 15x15 h8").board(), Limits.ofNodes(10));
            game = game.play(engine.choose(game.board()));
        }
        assertThat(game).isEqualTo(selfPlay(engine.toBuilder().build()));
    }

    @Test
    void aWeakEngineKeepsToItsOwnNodesInAnOpening() {
        SeatedGame game = SeatedGame.start(OpeningRule.SWAP2, RuleSet.CARO, 15);
        for (Cell cell : Cell.parseAll("h8 i9 f9")) {
            game = game.apply(new SeatAction.Place(cell));
        }
        // At full strength, this limit would never end the search.
        SeatedGame toChoose = game;
        assertTimeoutPreemptively(
                Duration.ofSeconds(60), () -> Engine.ofStrength(9).act(toChoose, Limits.ofNodes(Long.MAX_VALUE)));
    }

    @Test
    void withoutItsNetworkStrengthFifteenStillBeatsFourteen() {
        int lead = 0;
        for (int seed = 0; seed < 120; seed++) {
            Side stronger = seed % 2 == 0 ? Side.X : Side.O;
            Engine fifteen = Engine.builder().strength(15).seed(seed).build();
            Engine fourteen = Engine.builder().strength(14).seed(seed).build();
            // The first stone is near the edge, because X would win nearly every game from the centre.
            Board board = Board.empty(RuleSet.named("open-four:4-open-open:5up"), 15)
                    .play(new Cell(seed / 2 % 15, seed / 30 % 2));
            while (!board.isOver() && board.stoneCount() < 60) {
                board = board.play((board.sideToMove() == stronger ? fifteen : fourteen).choose(board));
            }
            lead += board.winner().map(winner -> winner == stronger ? 1 : -1).orElse(0);
        }
        assertThat(lead).isPositive();
    }

    @Test
    void aStrengthGetsMoreNodesOnlyWhereItsNetworkCannotPlay() {
        RuleSet restricted = RuleSet.CARO.with(Restriction.of("no-corner", (position, side, x, y) -> x + y == 0));
        for (Board board : List.of(Board.empty(RuleSet.CARO, 8), Board.empty(restricted, 15))) {
            assertThat(IntStream.rangeClosed(1, 20)
                            .mapToLong(strength -> Strength.of(strength).nodesIn(board)))
                    .isSorted();
        }
        assertThat(Strength.of(15).nodesIn(Board.empty(RuleSet.RENJU, 15)))
                .isEqualTo(Strength.of(15).nodes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"open-four:4-open-open:5up", "caro-four:4-open-open:5up-unblocked"})
    void whereFourStonesWinBothSidesAgreeOnTheChances(String rules) {
        Engine player = Engine.builder().strength(8).seed(1).build();
        Engine judge = Engine.builder().seed(1).build();
        Board board = Game.parse(rules + " 15x15 h8").board();
        while (!board.isOver() && board.stoneCount() < 6) {
            Cell move = player.choose(board);
            double ofMover =
                    judge.rate(board, move, Limits.ofNodes(5_000)).score().winChance();
            board = board.play(move);
            assertThat(ofMover
                            + judge.analyse(board, Limits.ofNodes(5_000))
                                    .score()
                                    .winChance())
                    .isBetween(0.7, 1.3);
        }
    }

    @Test
    void whereFourStonesWinALeadCountsOnASmallBoardToo() {
        assertThat(new Score(Board.empty(RuleSet.named("four:4up"), 7, 6), 500).winChance())
                .isGreaterThan(0.7);
    }

    @Test
    void upToTenTheTableIsFarBelowAMegabyte() {
        assertThat(IntStream.rangeClosed(1, 10))
                .allMatch(strength -> Strength.of(strength).memory() <= 1 << 16);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 21})
    void theDialEnds(int strength) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Engine.ofStrength(strength))
                .withMessageContaining("1 to 20, not " + strength);
    }

    /**
     * The clock is simulated. Each move is charged its whole time limit, which is the worst case, and one millisecond
     * more. The walls leave 320 cells but no room for a five, so the game goes on until the board is full.
     */
    @ParameterizedTest
    @ValueSource(strings = {"10+0", "1+0.1"})
    void aBotOnTheClockFillsTheBoardInTime(String text) {
        Board.Builder walled = Board.builder(RuleSet.FREESTYLE, 20, 20);
        IntStream.range(0, 400)
                .mapToObj(cell -> new Cell(cell % 20, cell / 20))
                .filter(cell -> (cell.x() + 2 * cell.y()) % 5 == 0)
                .forEach(cell -> walled.put(cell, Mark.WALL));
        TimeControl control = TimeControl.parse(text);
        Map<Side, Duration> clocks = new EnumMap<>(Side.class);
        Engine bot = Engine.builder().strength(9).seed(1).build();
        Board board = walled.build();
        while (!board.isOver()) {
            Duration left =
                    clocks.getOrDefault(board.sideToMove(), control.bank().orElseThrow());
            Limits limits = Limits.ofClock(left, control.increment());
            left = left.minus(limits.time().orElseThrow()).minusMillis(1);
            assertThat(left).as("the clock after %d stones", board.stoneCount()).isPositive();
            clocks.put(board.sideToMove(), left.plus(control.increment()));
            board = board.play(bot.choose(board, limits));
        }
        assertThat(board.cells(Mark.EMPTY)).isEmpty();
    }
}
