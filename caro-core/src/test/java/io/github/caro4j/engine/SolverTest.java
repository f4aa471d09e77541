package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.ReferenceData;
import io.github.caro4j.Refusal;
import io.github.caro4j.Restriction;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import io.github.caro4j.Symmetry;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Limits AMPLE = Limits.ofNodes(1_000_000);

    private static Board puzzle(Map<String, String> row) {
        return Samples.position(
                RuleSet.named(row.get("rule")),
                Integer.parseInt(row.get("size")),
                row.get("x"),
                row.get("o"),
                Side.valueOf(row.get("side")));
    }

    @Test
    void tournamentPositionsHaveTheirStatus() throws IOException {
        for (Map<String, String> row : ReferenceData.rows("puzzles/fours.tsv")) {
            Board board = puzzle(row);
            Solution solution = Solver.byFours(board, AMPLE);
            assertThat(solution.status().name()).as("%s", row).isEqualTo(row.get("status"));
            assertThat(Positions.playOut(board, solution.line()).winner())
                    .isEqualTo(Optional.of(board.sideToMove())
                            .filter(side -> row.get("status").equals("WIN")));
        }
    }

    /**
     * These positions come from games of strength 7 against itself, so they are in every clone. {@link PlainFours}
     * labelled the wins by fours. The wins by threats are those that the solver proved, and "-" means not known.
     */
    @ParameterizedTest
    @CsvFileSource(resources = "/solver/positions.tsv", delimiter = '\t', numLinesToSkip = 1)
    void theProjectsOwnPositionsHaveTheirStatus(Solution.Status byFours, String byThreats, String position) {
        Board board = Game.parse(position).board();
        assertThat(Solver.byFours(board, AMPLE).status()).isEqualTo(byFours);
        if (byThreats.equals("WIN")) {
            assertThat(Positions.playOut(board, Solver.prove(board, AMPLE).line())
                            .winner())
                    .contains(board.sideToMove());
        }
        if (byFours == Solution.Status.WIN) {
            Limits limits = Limits.ofNodes(10 * Solver.byFours(board, AMPLE).nodes());
            assertThat(Engine.of(Level.BEGINNER).analyse(board, limits).score().forcedWinner())
                    .contains(board.sideToMove());
        }
    }

    @Test
    void composedProblemsAreSolved() throws IOException {
        List<Solution.Status> statuses = ReferenceData.rows("puzzles/book-fours.tsv").stream()
                .map(row -> Solver.byFours(puzzle(row), AMPLE).status())
                .toList();
        assertThat(statuses).doesNotContain(Solution.Status.NONE);
        assertThat(Collections.frequency(statuses, Solution.Status.WIN)).isGreaterThan(statuses.size() * 97 / 100);
    }

    @Test
    void anAnalysisFindsEveryWinByFoursThatTheSolverProvesInATenthOfItsNodes() throws IOException {
        List<Board> proven = ReferenceData.rows("puzzles/book-fours.tsv").stream()
                .map(SolverTest::puzzle)
                .filter(board -> Solver.byFours(board, Limits.ofNodes(600)).status() == Solution.Status.WIN)
                .toList();
        Engine engine = Engine.builder().memory(1 << 20).build();
        assertThat(proven)
                .hasSizeGreaterThan(400)
                .allSatisfy(board -> assertThat(engine.analyse(board, Limits.ofNodes(6_000))
                                .score()
                                .forcedWinner())
                        .contains(board.sideToMove()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void everyWayOfSearchingSeesALongWinByFours(int threads) {
        Board board = Samples.position(RuleSet.RENJU, 15, "h5 i6 h7 j7 k7 g8 h8", "g7 i8 k8 l8 f9 g9 h9", Side.X);
        Solution solution = Solver.byFours(board, AMPLE);
        Limits limits = Limits.ofNodes(10 * solution.nodes());
        Engine.Builder engines = Engine.builder().threads(threads).memory(1 << 20);
        for (Analysis analysis : List.of(
                engines.build().analyse(board, limits),
                engines.build().rank(board, 3, limits).get(0),
                engines.build().rate(board, solution.line().get(0), limits))) {
            assertThat(analysis.score().forcedWinner()).contains(Side.X);
            assertThat(analysis.nodes()).isLessThanOrEqualTo(10 * solution.nodes());
            assertThat(Positions.playOut(board, analysis.line()).winner()).contains(Side.X);
        }
        assertThat(Solver.byFours(board, engines.build().choose(board, limits), AMPLE)
                        .status())
                .isEqualTo(Solution.Status.WIN);
    }

    /** Without the hints of the engine's search, these nodes prove fewer than nine in ten. */
    @Test
    void mostComposedThreatProblemsAreProvenInAFewNodes() throws IOException {
        List<Solution> solutions = ReferenceData.rows("puzzles/book-threats.tsv").stream()
                .map(row -> Solver.prove(puzzle(row), Limits.ofNodes(100_000)))
                .toList();
        assertThat(solutions)
                .allMatch(solution -> solution.nodes() <= 100_000)
                .filteredOn(solution -> solution.status() == Solution.Status.WIN)
                .hasSizeGreaterThan(solutions.size() * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle | X O O O O . .     | f2
            caro      | X O O O O . .     | f2 g2
            freestyle | X . O O O O . X   |
            caro      | X . O O O O . X   | b2 g2
            caro      | . . O O O O . .   |
            caro-edge | . O O O O . .     | f2
            """)
    void blocksDependOnTheRule(String rules, String row, String blocks) {
        assertThat(Threats.of(Samples.row(RuleSet.named(rules), row)).blocks())
                .isEqualTo(Cell.parseAll(Objects.toString(blocks, "")));
    }

    @Test
    void aSidesOwnStoneCanSpoilItsFour() {
        assertThat(Threats.of(Samples.row(RuleSet.CARO, "O . X . X X X O")).winningCells(Side.X))
                .containsExactly(new Cell(3, 1));
        assertThat(Threats.of(Samples.row(RuleSet.CARO, "O X X . X X X O")).winningCells(Side.X))
                .isEmpty();
    }

    @Test
    void aStoneThatPreparesTheSecondFourOfALineIsAThree() {
        assertThat(Threats.of(Samples.row(RuleSet.FREESTYLE, ". . . . X X . X O"))
                        .threes(Side.X))
                .containsExactlyElementsOf(Cell.parseAll("b2 c2"));
        // The double three on b2 is the only win: the rest of the board is walled off.
        Board board = Board.parse(RuleSet.FREESTYLE, """
                # . # # # # # # #
                . . . . X X . X O
                # X # # # # # # #
                # X # # # # # # #
                # . # # # # # # #
                # . # # # # # # #
                X to move
                """);
        assertThat(Solver.byThreats(board, AMPLE).line()).startsWith(Cell.parse("b2"));
    }

    @Test
    void anOpeningRestrictionThatAnyReplyLiftsDoesNotHideAWin() {
        Board board =
                Board.empty(Samples.TIC_TAC_TOE.with(Restriction.pro()), 7).play(3, 3);
        assertThat(Positions.playOut(board, Solver.byThreats(board, AMPLE).line())
                        .winner())
                .contains(Side.O);
    }

    @Test
    void anInterruptIsSeenSoonWhereEveryCellMustBeAskedAbout() {
        AtomicInteger asked = new AtomicInteger();
        int interruptAt = 40_000;
        Restriction counting = Restriction.of("counting", (position, side, x, y) -> {
            if (asked.incrementAndGet() == interruptAt) {
                Thread.currentThread().interrupt();
            }
            return false;
        });
        Board board = Samples.position(RuleSet.CARO.with(counting), 128, "f8 g8 h6 h7", "a1 a3 o1 o3", Side.X);
        Solution.Status status = Solver.byThreats(board, AMPLE).status();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(status).isEqualTo(Solution.Status.UNKNOWN);
        assertThat(asked.get()).isLessThan(interruptAt + 4 * 128 * 128);
    }

    @Test
    void aFourWhoseBlockIsAFoulWins() {
        String xs = "f8 g8 h6 h7 m13";
        assertThat(Solver.byFours(Samples.position(RuleSet.RENJU, 15, xs, "j10 k11 l12", Side.O), AMPLE)
                        .status())
                .isEqualTo(Solution.Status.WIN);
        assertThat(Solver.byFours(Samples.position(RuleSet.STANDARD, 15, xs, "j10 k11 l12", Side.O), AMPLE)
                        .status())
                .isEqualTo(Solution.Status.NONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 128})
    void aDoubleThreeWinsByThreatsButNotByFours(int size) {
        Board board = Samples.position(RuleSet.CARO, size, "f8 g8 h6 h7", "a1 a3 o1 o3", Side.X);
        assertThat(Solver.byFours(board, AMPLE).status()).isEqualTo(Solution.Status.NONE);
        assertThat(Positions.playOut(board, Solver.byThreats(board, AMPLE).line())
                        .winner())
                .contains(Side.X);
        assertThat(Solver.byThreats(board, Limits.ofTime(Duration.ZERO)).status())
                .isEqualTo(Solution.Status.UNKNOWN);
        Thread.currentThread().interrupt();
        assertThat(Solver.byThreats(board, AMPLE).status()).isEqualTo(Solution.Status.UNKNOWN);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void finishedGamesAndUnplayableRulesAreRefused() {
        Board won = Samples.row(RuleSet.CARO, "O O O O O . X X X X .");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Solver.byFours(won, AMPLE))
                .withMessageContaining("over");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Solver.byThreats(won, AMPLE))
                .withMessageContaining("over");
        assertThat(Threats.of(won).winningCells(Side.X)).isEmpty();
        assertThat(Evaluation.of(won)).isEqualTo(-30_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Evaluation.of(Board.empty(Samples.SIX, 9)))
                .withMessageContainingAll("six", "3 to 5", "6");
    }

    @Test
    void evaluationIgnoresEmptySpaceAndLikesLines() {
        assertThat(Evaluation.of(Board.empty(RuleSet.CARO, 128)))
                .isEqualTo(Evaluation.of(Board.empty(RuleSet.CARO, 15)));
        assertThat(Evaluation.of(Samples.position(RuleSet.CARO, 15, "h8 i8 h9", "a1 o1 a15", Side.X)))
                .isGreaterThan(100);
        assertThat(Evaluation.of(Samples.position(RuleSet.CARO, 15, "h8 i8 h9", "a1 o1 a15", Side.O)))
                .isNegative();
        assertThat(Evaluation.of(Samples.row(RuleSet.CARO, "X X X X . ."))).isEqualTo(20_000);
    }

    @Test
    void evaluationSeesAThreeThatItsOwnerMayOpenUnlessAFourComesFirst() {
        assertThat(Evaluation.of(Samples.position(RuleSet.FREESTYLE, 15, "h8 i8 j8", "a1 b1 c1", Side.X)))
                .isEqualTo(10_000);
        assertThat(Evaluation.of(Samples.position(RuleSet.FREESTYLE, 15, "h8 i8 j8", "a1 b1 c1 d1", Side.X)))
                .isStrictlyBetween(-10_000, 10_000);
    }

    @Test
    void evaluationSeesALossInTwo() {
        assertThat(Evaluation.of(
                        Game.parse("caro 15x15 h8 h7 g7 f6 g8 g6 i8 f7 f8").board()))
                .isEqualTo(-20_000);
    }

    @Test
    void aRestrictionMayAskTheEngineAboutThePositionAndAllThatComesOfIt() {
        List<Restriction.Test> tests = List.of(
                (position, side, x, y) -> Threats.of(position).fours(side).contains(new Cell(x, y)),
                (position, side, x, y) -> y == 7 && x > 4 && x < 12 && Evaluation.of(position) > 100,
                (position, side, x, y) -> {
                    Board board = position instanceof MutableBoard mutable ? mutable.toBoard() : (Board) position;
                    return board.transform(Symmetry.IDENTITY)
                            .play(x, y)
                            .toMutable()
                            .wouldWin(side, 11, 7);
                });
        for (Restriction.Test test : tests) {
            Board board = Samples.position(
                    RuleSet.CARO.with(Restriction.of("mine", test)), 15, "h8 i8 j8", "a1 a3 a5", Side.X);
            for (Position position : List.of(board, board.toMutable())) {
                assertThat(position.refusal(10, 7)).contains(Refusal.RESTRICTED);
                assertThat(position.isLegal(0, 14)).isTrue();
            }
        }
    }

    @Test
    void limitsAreCheckedValues() {
        Limits limits = Limits.ofDepth(3).withNodes(5).withTime(Duration.ofSeconds(Long.MAX_VALUE));
        assertThat(limits)
                .isEqualTo(Limits.ofTime(Duration.ofSeconds(Long.MAX_VALUE))
                        .withDepth(3)
                        .withNodes(5))
                .isNotEqualTo(Limits.ofDepth(3));
        assertThat(Limits.ofDepth(3).nodes()).isEmpty();
        assertThat(Solver.byFours(Board.empty(RuleSet.CARO, 9), limits).status())
                .isEqualTo(Solution.Status.NONE);
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.ofNodes(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.ofDepth(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.ofTime(Duration.ofMillis(-1)));
    }

    @Test
    void aLimitOnDepthGetsAnAnswer() {
        Board board = Samples.position(RuleSet.FREESTYLE, 15, "e8 f8 g8 h6 h7", "d8 a1 o1 o3 a15", Side.X);
        Solution tooShort = Solver.byFours(board, Limits.ofDepth(3));
        assertThat(tooShort.noWinWithinDepth()).isTrue();
        assertThat(tooShort).isEqualTo(Solver.byFours(board, Limits.ofDepth(3)));
        assertThat(Solver.byFours(board, Limits.ofDepth(5)))
                .matches(win -> win.status() == Solution.Status.WIN && !win.noWinWithinDepth() && win.nodes() > 0);
        assertThat(Solver.byFours(board, Limits.ofDepth(5).withNodes(1)).noWinWithinDepth())
                .isFalse();
    }
}
