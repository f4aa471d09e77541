package io.github.caro4j.engine.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Game;
import io.github.caro4j.Mark;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Samples;
import io.github.caro4j.engine.Positions;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A grid that was copied from an empty board, beside a plain look at each cell. */
class ShapeGridProperties {
    private static final int[] DX = {1, 0, 1, -1};
    private static final int[] DY = {0, 1, 1, 1};

    @Property(tries = 200, seed = "1")
    void theShapesAreRightEvenOnARecycledGrid(@ForAll Random random) {
        RuleSet rules = Samples.pick(random, Positions.RULES);
        int width = 6 + random.nextInt(30);
        int height = 3 + random.nextInt(30);
        for (int round = 0; round < 3; round++) {
            Game start = Game.from(Samples.start(rules, width, height, random));
            Board board = Samples.play(start, random.nextInt(12), random).board();
            PatternBoard grid = new PatternBoard(board);
            assertThat(board.cells(Mark.EMPTY)).hasSize(grid.empties()).allMatch(cell -> isRight(grid, board, cell));
            if (!board.isOver()) {
                grid.play(grid.indexOf(Samples.pick(random, board.legalMoves())));
            }
            grid.recycle();
        }
    }

    private static boolean isRight(PatternBoard grid, Board board, Cell cell) {
        int ofX = 0;
        int ofO = 0;
        for (int direction = 0; direction < 4; direction++) {
            int line = 0;
            for (int steps = grid.patterns.reach; steps >= -grid.patterns.reach; steps--) {
                int x = cell.x() + steps * DX[direction];
                int y = cell.y() + steps * DY[direction];
                boolean off = x < 0 || y < 0 || x >= board.width() || y >= board.height();
                line = steps == 0 ? line : line << 2 | (off ? PatternBoard.WALL : code(board.at(x, y)));
            }
            ofX |= (grid.patterns.shapes[line] & 15) << (4 * direction);
            ofO |= (grid.patterns.shapes[line] >> 4 & 15) << (4 * direction);
        }
        int index = grid.indexOf(cell);
        boolean mayBeSkipped = ofX == ofO && !grid.isCandidate(index);
        return grid.shapes(0, index) == ofX
                && grid.shapes(1, index) == ofO
                && (mayBeSkipped || grid.nextTouched(index) == index);
    }

    private static int code(Mark mark) {
        return switch (mark) {
            case EMPTY -> 0;
            case X -> 1;
            case O -> 2;
            case WALL -> 3;
        };
    }
}
