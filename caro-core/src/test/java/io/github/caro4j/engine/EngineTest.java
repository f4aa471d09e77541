package io.github.caro4j.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Jvm;
import io.github.caro4j.Outcome;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class EngineTest {
    private static final Board OPENING = Game.parse("caro 15x15 h8 i9 f9").board();

    private static Engine engine(Level level, long seed) {
        return Engine.builder().level(level).seed(seed).build();
    }

    private static Game play(Game start, Engine x, Engine o) {
        Game game = start;
        while (game.outcome().isEmpty()) {
            game = game.play((game.board().sideToMove() == Side.X ? x : o).choose(game.board(), Limits.ofNodes(3_000)));
        }
        return game;
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void aSeedRepeatsAGameAndOthersVaryIt(Level level) {
        Function<Supplier<Engine>, Game> game =
                engines -> play(Game.start(RuleSet.RENJU, 11), engines.get(), engines.get());
        assertThat(game.apply(() -> engine(level, 1))).isEqualTo(game.apply(() -> engine(level, 1)));
        assertThat(LongStream.range(0, 4)
                        .mapToObj(seed -> game.apply(() -> engine(level, seed)))
                        .distinct())
                .hasSizeGreaterThan(2);
        assertThat(Stream.generate(() -> game.apply(() -> Engine.of(level)))
                        .limit(6)
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({"BEGINNER, EASY", "EASY, MEDIUM"})
    void aLevelBeatsTheOneBelow(Level weaker, Level stronger) {
        long wins = IntStream.range(0, 30)
                .filter(seed -> {
                    Side side = seed % 2 == 0 ? Side.X : Side.O;
                    Engine x = engine(side == Side.X ? stronger : weaker, seed);
                    Engine o = engine(side == Side.X ? weaker : stronger, seed);
                    return play(Game.parse("caro 15x15 h8 h7 e11"), x, o)
                            .board()
                            .winner()
                            .equals(Optional.of(side));
                })
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(21);
    }

    @Test
    void aNoviceSometimesOverlooksAThreeButPlaysNearby() {
        Board board = Samples.position(RuleSet.FREESTYLE, 15, "g7 h8 i9", "h7 f10", Side.O);
        List<Cell> moves = LongStream.range(0, 100)
                .mapToObj(
                        seed -> Engine.builder().strength(4).seed(seed).build().choose(board))
                .toList();
        assertThat(moves.stream().filter(Cell.parseAll("f6 j10")::contains).count())
                .isBetween(30L, 90L);
        assertThat(moves).allMatch(cell -> Math.abs(cell.x() - 7) <= 4 && Math.abs(cell.y() - 7) <= 4);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void aReusedEngineVariesItsGamesAndASeedRepeatsThemAll(Level level) {
        Function<Engine, List<Game>> series =
                reused -> Stream.generate(() -> play(Game.parse("caro 11x11 f6"), engine(Level.BEGINNER, 7), reused))
                        .limit(10)
                        .toList();
        List<Game> games = series.apply(engine(level, 1));
        assertThat(Set.copyOf(games)).hasSizeGreaterThan(level.compareTo(Level.EASY) <= 0 ? 7 : 2);
        assertThat(series.apply(engine(level, 1))).isEqualTo(games);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void anAnalysisIsAValueWithNoNoise(Level level) {
        Limits limits = Limits.ofNodes(2_000);
        Analysis analysis = engine(level, 1).analyse(OPENING, limits);
        Engine other = engine(level, 2);
        assertThat(other.analyse(OPENING, limits)).isEqualTo(analysis).hasSameHashCodeAs(analysis);
        assertThat(other.analyse(OPENING.play(0, 0), limits)).isNotEqualTo(analysis);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void anOpenFourIsStillAnsweredAtOneEnd(Level level) {
        Board board = Game.parse("freestyle 15x15 h8 a1 i8 c3 j8 o1 k8").board();
        assertThat(engine(level, 1).choose(board)).isIn(Cell.parseAll("g8 l8"));
    }

    @Test
    void aSearchThatStopsAsItsValueRisesStillHasALine() {
        Board board = Game.parse("standard 15x15 h8 d4 i13 f4 g9 i7").board();
        for (int nodes = 3_000; nodes <= 12_000; nodes += 1_000) {
            List<Cell> line = engine(Level.MASTER, 1)
                    .analyse(board, Limits.ofNodes(nodes))
                    .line();
            assertThat(Positions.playOut(board, line).stoneCount())
                    .as("%d nodes", nodes)
                    .isGreaterThanOrEqualTo(6 + 3);
        }
    }

    @Test
    void aWinningLineEndsInTheWinUnderAUsersRestriction() {
        RuleSet rules = RuleSet.CARO.with(Restriction.of("no-rim", (position, side, x, y) -> x == 0));
        Board board = Samples.position(rules, 15, "f8 g8 h6 h7", "b1 b3 o1 o3", Side.X);
        List<Cell> line =
                engine(Level.MASTER, 1).analyse(board, Limits.ofNodes(50_000)).line();
        assertThat(Positions.playOut(board, line).winner()).contains(Side.X);
    }

    @Test
    void anAnalysisSeesADistantDefenceUnderARestriction() {
        Restriction rowIsTaken = Restriction.of(
                "row-is-taken",
                (position, side, x, y) -> position.at(0, y) == side.opponent().mark());
        Board board = Game.start(RuleSet.FREESTYLE.with(rowIsTaken), 15)
                .playAll("i8 o1 j8 o3 k8 o5")
                .board();
        assertThat(engine(Level.MASTER, 1)
                        .analyse(board, Limits.ofNodes(5_000))
                        .score()
                        .forcedWinner())
                .isEmpty();
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anEndlessChainOfThreesStopsNoSearch() {
        Board board = Samples.corridor(52);
        Limits limits = Limits.ofTime(Duration.ofMillis(50));
        for (Level level : Level.values()) {
            assertThat(engine(level, 1).choose(board, limits)).matches(board::isLegal);
        }
        Board ofO = board.toBuilder().sideToMove(Side.O).build();
        assertThat(engine(Level.MASTER, 1).choose(ofO, limits)).matches(ofO::isLegal);
    }

    @Test
    void oneEngineServesAnyRulesAndSize() {
        Engine engine = engine(Level.MASTER, 1);
        assertThat(play(Game.start(Samples.TIC_TAC_TOE, 3), engine, engine).outcome())
                .contains(Outcome.draw(Outcome.Reason.NO_MOVES));
        assertThat(play(Game.start(Positions.GRAVITY, 7, 6), engine, engine)
                        .history()
                        .moves()
                        .get(0)
                        .cell()
                        .y())
                .isEqualTo(5);
        for (Game start :
                List.of(Game.start(RuleSet.CARO.with(Restriction.longPro()), 15), Game.start(RuleSet.FREESTYLE, 128))) {
            assertThat(play(start, engine, engine(Level.BEGINNER, 1)).board().winner())
                    .contains(Side.X);
        }
    }

    @Test
    void itMovesWhenTheOnlyBlockIsAFoul() {
        Board board = Samples.position(RuleSet.RENJU, 15, "f8 g8 h6 h7 m13", "i9 j10 k11 l12", Side.X);
        Analysis analysis = engine(Level.MASTER, 1).analyse(board, Limits.ofTime(Duration.ofDays(1)));
        assertThat(board.isLegal(analysis.bestMove())).isTrue();
        assertThat(analysis.score()).hasToString("O wins in 2");
    }

    @Test
    void aForcedWinIsShownToItsEnd() {
        Board board = Samples.position(RuleSet.CARO, 15, "f8 g8 h6 h7", "a1 a3 o1 o3", Side.X);
        Analysis analysis = engine(Level.MASTER, 1).analyse(board, Limits.ofNodes(50_000));
        assertThat(analysis.score().forcedWinner()).contains(Side.X);
        assertThat(Positions.playOut(board, analysis.line()).winner()).contains(Side.X);
    }

    @Test
    void anInterruptEndsTheSearchAndStaysSet() {
        Analysis analysis = engine(Level.MASTER, 1).analyse(OPENING, Limits.ofTime(Duration.ofDays(1)), step -> {
            if (step.depth() == 3) {
                Thread.currentThread().interrupt();
            }
        });
        assertThat(Thread.interrupted()).isTrue();
        assertThat(analysis.depth()).isBetween(3, 4);
    }

    @Test
    void aSearchWhoseTimeIsGoneBeforeItStartsStillLooksOneMoveAhead() {
        assertThat(engine(Level.MASTER, 1)
                        .analyse(OPENING, Limits.ofTime(Duration.ofNanos(1)))
                        .depth())
                .isPositive();
    }

    @Test
    void limitsOnDepthAndTimeEndTheSearch() {
        List<Integer> depths = new ArrayList<>();
        engine(Level.MASTER, 1).analyse(OPENING, Limits.ofDepth(4), step -> depths.add(step.depth()));
        assertThat(depths).containsExactly(1, 2, 3, 4);
        assertThat(engine(Level.MASTER, 1).choose(OPENING, Limits.ofTime(Duration.ofMillis(30))))
                .matches(OPENING::isLegal);
    }

    @Test
    void misuseIsRefusedAndLeavesTheEngineUsable() {
        Engine engine = engine(Level.EASY, 1);
        assertThatIllegalStateException()
                .isThrownBy(() -> engine.analyse(OPENING, Limits.ofDepth(2), step -> engine.choose(OPENING)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> engine.choose(Samples.row(RuleSet.CARO, "X X X X X .")))
                .withMessageContaining("over");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Engine.builder().memory(5))
                .withMessageContaining("5");
        assertThat(engine.choose(OPENING)).matches(OPENING::isLegal);
    }

    @Test
    void manyEnginesAndManyRuleSetsFitASmallHeap() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(Jvm.command(EngineTest.class, "-Xmx64m"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo("1000");
    }

    public static void main(String[] args) {
        List<Engine> engines =
                Stream.generate(() -> Engine.of(Level.EASY)).limit(1000).toList();
        engines.forEach(engine -> engine.choose(OPENING));
        for (int i = 0; i < 100; i++) {
            engines.get(0).choose(Board.empty(RuleSet.of("mine-" + i, run -> run.length() == 5), 9));
        }
        System.out.println(engines.size());
    }

    @Test
    void aLeadIsLessSureAmongWalls() {
        assertThat(new Score(Game.parse("caro 15x15").board(), 600).winChance())
                .isCloseTo(0.96, org.assertj.core.api.Assertions.within(0.01));
        assertThat(new Score(
                                Game.parse("caro 15x15 walls=b2,b9,d5,d12,g3,g10,j6,j13,m2,m9,n12")
                                        .board(),
                                600)
                        .winChance())
                .isBetween(0.93, 0.95);
    }

    @Test
    void theShallowestAnalysisFindsAnOpenFour() {
        for (RuleSet rules : List.of(RuleSet.FREESTYLE, RuleSet.STANDARD, RuleSet.CARO, RuleSet.RENJU)) {
            Board board = Game.start(rules, 20, 9).playAll("p2 a9 q2 c9 r2 e9").board();
            assertThat(Engine.of(Level.MASTER)
                            .analyse(board, Limits.ofDepth(1))
                            .score()
                            .forcedWinner())
                    .contains(Side.X);
        }
    }
}
