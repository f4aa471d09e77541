package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.Game;
import io.github.caro4j.IllegalMoveException;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RankingProperties {
    private static final Limits LIMITS = Limits.ofNodes(20_000);

    private final Engine engine = Engine.builder().memory(1 << 18).build();

    @Property(tries = 400, seed = "1")
    void rankedMovesAreDistinctOrderedAndLegal(@ForAll Random random) {
        Board sharp = Positions.sharp(random);
        Board again =
                sharp.toBuilder().sideToMove(sharp.sideToMove().opponent()).build();
        Board board = again.isOver() || random.nextBoolean() ? sharp : again;
        int count = 1 + random.nextInt(6);
        int nodes = 1 + random.nextInt(random.nextBoolean() ? 20 : 2_000);
        List<List<Analysis>> reports = new ArrayList<>();
        List<Analysis> ranked = engine.rank(board, count, Limits.ofNodes(nodes), reports::add);
        assertThat(reports).endsWith(ranked).allSatisfy(report -> {
            assertThat(report)
                    .hasSizeBetween(1, count)
                    .extracting(Analysis::bestMove)
                    .doesNotHaveDuplicates();
            assertThat(report)
                    .isSortedAccordingTo(Comparator.comparingInt(
                            analysis -> -analysis.score().points()));
            report.forEach(analysis -> Positions.playOut(board, analysis.line()));
        });
        assertThat(ranked.get(0).nodes()).isLessThanOrEqualTo(nodes);
        List<Cell> wins = Positions.winningCells(board, board.sideToMove());
        if (Coverage.atLeast(15, "a win in one", !wins.isEmpty())) {
            assertThat(ranked.subList(0, Math.min(count, wins.size())))
                    .allMatch(analysis -> wins.contains(analysis.bestMove()));
        }
    }

    @Property(tries = 400, seed = "2")
    void anyLegalMoveIsRatedFromTheMoversSide(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Cell move = Samples.pick(random, board.legalMoves());
        Analysis analysis = engine.rate(board, move, Limits.ofNodes(300));
        assertThat(analysis.line()).startsWith(move);
        Positions.playOut(board, analysis.line());
        Board next = board.play(move);
        if (next.isOver()) {
            assertThat(analysis.score().winChance()).isEqualTo(next.winner().isPresent() ? 1 : 0.5);
        } else if (Coverage.atLeast(
                10,
                "a loss in two",
                !Positions.winningCells(next, next.sideToMove()).isEmpty())) {
            assertThat(analysis.score()).hasToString(next.sideToMove() + " wins in 2");
            assertThat(analysis.score().winChance()).isZero();
        }
    }

    @Example
    void bothEndsOfAThreeWinAndAFarMoveDoesNot() {
        Board board = Samples.position(RuleSet.FREESTYLE, 15, "g8 h8 i8", "g12 h12 i12", Side.X);
        List<Analysis> ranked = engine.rank(board, 3, LIMITS);
        assertThat(ranked.subList(0, 2))
                .allMatch(analysis -> analysis.score().toString().equals("X wins in 3"))
                .extracting(Analysis::bestMove)
                .hasSameElementsAs(Cell.parseAll("f8 j8"));
        assertThat(ranked.get(2).score().points())
                .isLessThan(ranked.get(1).score().points());
        assertThat(engine.rate(board, Cell.parse("a1"), LIMITS).score()).hasToString("O wins in 4");
    }

    @Example
    void aMoveThatWasNotLookedAtIsNotRanked() {
        Board board = Game.parse("caro 15x15 h8 j8 i9 j10 j9 k9 i7 i11").board();
        assertThat(engine.rank(board, 225, Limits.ofNodes(3))).hasSize(1);
    }

    @Example
    void onlyAForcedWinIsCertain() {
        assertThat(engine.analyse(Game.parse("freestyle 15x15 h8 a1").board(), Limits.ofDepth(2))
                        .score()
                        .winChance())
                .isStrictlyBetween(0.8, 1.0);
        assertThat(new Score(Board.empty(RuleSet.CARO, 15), 10_000).winChance()).isLessThan(1);
        assertThat(new Score(Board.empty(RuleSet.CARO, 15), 0).winChance()).isEqualTo(0.5);
    }

    @Example
    void misuseIsRefused() {
        Board board = Game.parse("caro 9x9 e5").board();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> engine.rank(board, 0, LIMITS))
                .withMessageContaining("not 0");
        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> engine.rate(board, Cell.parse("e5"), LIMITS));
    }
}
