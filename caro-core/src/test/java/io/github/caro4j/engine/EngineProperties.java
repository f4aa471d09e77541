package io.github.caro4j.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Coverage;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Samples;
import io.github.caro4j.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class EngineProperties {
    @Property(tries = 1500, seed = "1")
    void everyLevelPlaysLegallyWinsAndBlocks(@ForAll Random random) {
        Board sharp = Positions.sharp(random);
        Board turned =
                sharp.toBuilder().sideToMove(sharp.sideToMove().opponent()).build();
        Board board = turned.isOver() || random.nextBoolean() ? sharp : turned;
        Engine engine = Engine.builder()
                .level(Samples.pick(random, List.of(Level.values())))
                .seed(random.nextLong())
                .memory(1 << 14)
                .build();
        Limits limits = Samples.pick(
                random,
                List.of(Limits.ofNodes(1), Limits.ofNodes(40), Limits.ofNodes(2_000), Limits.ofTime(Duration.ZERO)));
        List<Analysis> reports = new ArrayList<>();
        Analysis analysis = engine.analyse(board, limits, reports::add);
        assertThat(reports.get(reports.size() - 1)).hasToString(analysis.toString());
        assertThat(analysis.nodes()).isLessThanOrEqualTo(limits.nodes().orElse(0));
        assertThat(Positions.playOut(board, analysis.line()).stoneCount()).isGreaterThan(board.stoneCount());

        Side other = board.sideToMove().opponent();
        Predicate<Cell> safe =
                cell -> Positions.winningCells(board.play(cell), other).isEmpty();
        for (Cell move : List.of(analysis.bestMove(), engine.choose(board, limits))) {
            assertThat(board.isLegal(move)).isTrue();
            if (Coverage.atLeast(
                    100,
                    "can win",
                    !Positions.winningCells(board, board.sideToMove()).isEmpty())) {
                assertThat(board.play(move).winner()).contains(board.sideToMove());
            } else if (Coverage.atLeast(
                    100,
                    "must block",
                    !Positions.winningCells(board, other).isEmpty()
                            && board.legalMoves().stream().anyMatch(safe))) {
                assertThat(move).matches(safe);
            }
        }
    }

    @Property(tries = 600, seed = "2")
    void aForcedWinnerIsRight(@ForAll Random random) {
        Board board = Positions.sharp(random);
        Score score = Engine.builder()
                .seed(1)
                .memory(1 << 16)
                .build()
                .analyse(board, Limits.ofNodes(1 + random.nextInt(3_000)))
                .score();
        if (Coverage.atLeast(100, "a short forced win", score.plies().orElse(99) <= 5)) {
            assertThat(wins(
                            board.toMutable(),
                            score.forcedWinner().orElseThrow(),
                            score.plies().orElseThrow()))
                    .as("%s %s%n%s", score, board.rules(), board)
                    .isTrue();
        }
    }

    private static boolean wins(MutableBoard board, Side side, int plies) {
        if (board.isOver() || plies == 0) {
            return board.winner().equals(Optional.of(side));
        }
        boolean attacking = board.sideToMove() == side;
        if (attacking && !Positions.winningCells(board, side).isEmpty()) {
            return true;
        }
        for (Cell cell : plies > 1 ? board.legalMoves() : List.<Cell>of()) {
            board.play(cell.x(), cell.y());
            boolean won = wins(board, side, plies - 1);
            board.undo();
            if (won == attacking) {
                return attacking;
            }
        }
        return !attacking && plies > 1;
    }
}
