package io.github.caro4j.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.RuleSet;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The benchmark replays only legal moves, so it would not notice a baseline that never finds a foul. */
class ScansTest {
    @ParameterizedTest
    @ValueSource(strings = {"renju", "omok"})
    void theBaselineFindsTheSameFoulsAsTheLibrary(String name) {
        RuleSet rules = RuleSet.named(name);
        Scans scans = new Scans(rules, 11);
        Random random = new Random(1);
        int fouls = 0;
        for (int game = 0; game < 400; game++) {
            MutableBoard board = Board.empty(rules, 11).toMutable();
            int[] moves = new int[61];
            while (board.stoneCount() < 60 && !board.isOver()) {
                int cell = board.randomMove(random);
                moves[board.stoneCount()] = (cell / 11) << 8 | cell % 11;
                board.play(cell);
            }
            if (board.isOver()) {
                continue;
            }
            int before = scans.inGrid(new int[][] {Arrays.copyOf(moves, 60)});
            for (Cell cell : board.cells(Mark.EMPTY)) {
                moves[60] = cell.y() << 8 | cell.x();
                int five = Games.movesIntoFives(moves, 11) - before;
                int foul = board.isLegal(cell) ? 0 : 1;
                assertThat(scans.inGrid(new int[][] {moves})).isEqualTo(before + five - foul);
                fouls += foul;
            }
        }
        assertThat(fouls).isGreaterThan(50);
    }
}
