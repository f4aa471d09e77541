package io.github.caro4j.engine.internal.tactics;

import io.github.caro4j.Cell;
import io.github.caro4j.Position;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Lists threats for people and bots. Exact and not hurried: each candidate is played and looked at. */
public final class ThreatFinder {
    private final PatternBoard board;
    private final Tactics tactics;
    private final Threes threes;

    /** The game must not be over. */
    public ThreatFinder(Position position) {
        board = new PatternBoard(position);
        tactics = new Tactics(board);
        threes = new Threes(tactics);
    }

    public List<Cell> winningCells(int side) {
        return cells(cell -> tactics.isWinning(side, cell));
    }

    public List<Cell> fours(int side) {
        return cellsWithLine(side, Shape.FOUR, (stone, step, before) -> makesFour(side, stone, step, before));
    }

    public List<Cell> threes(int side) {
        return cellsWithLine(
                side,
                Shape.CLOSED_THREE,
                (stone, step, before) -> !hasWin(side, stone, step) && isThree(side, stone, step));
    }

    public List<Cell> blocks() {
        if (tactics.winningCell(board.side() ^ 1) < 0) {
            return List.of();
        }
        tactics.listBlocks();
        List<Cell> blocks = cells(
                cell -> tactics.moves.contains(0, tactics.moves.size(), cell) || tactics.isWinning(board.side(), cell));
        tactics.moves.truncate(0);
        return blocks;
    }

    private interface LineTest {
        boolean test(int stone, int step, List<Cell> winningBefore);
    }

    private List<Cell> cellsWithLine(int side, int leastShape, LineTest test) {
        List<Cell> winning = winningCells(side);
        return cells(cell -> {
            int shapes = board.shapes(side, cell);
            return Shape.countAtLeast(shapes, leastShape) > 0
                    && withStone(
                            side,
                            cell,
                            () -> IntStream.range(0, 4)
                                    .filter(direction -> Shape.inDirection(shapes, direction) >= leastShape)
                                    .anyMatch(direction -> test.test(cell, board.geometry.steps[direction], winning)));
        });
    }

    /** False if the side may not play the cell, wins by it, or leaves the opponent without a move. */
    private boolean withStone(int side, int cell, BooleanSupplier test) {
        if (!board.legality.isLegal(side, cell) || tactics.isWinning(side, cell)) {
            return false;
        }
        int ply = board.ply();
        if (board.side() != side) {
            board.pass();
        }
        board.play(cell);
        boolean holds = board.legality.hasLegalMove(side ^ 1) && test.getAsBoolean();
        board.undoTo(ply);
        return holds;
    }

    private boolean makesFour(int side, int stone, int step, List<Cell> winningBefore) {
        return winsThrough(side, stone, step).anyMatch(gap -> !winningBefore.contains(board.cellAt(gap)));
    }

    private boolean hasWin(int side, int stone, int step) {
        return winsThrough(side, stone, step).findAny().isPresent();
    }

    private IntStream winsThrough(int side, int stone, int step) {
        return IntStream.of(tactics.pastRun(side, stone, -step), tactics.pastRun(side, stone, step))
                .filter(gap -> isEmpty(gap) && tactics.winsAlong(side, gap, step) && board.legality.isLegal(side, gap));
    }

    private boolean isThree(int side, int stone, int step) {
        return threes.prepares(side, stone, step, next -> withStone(side, next, () -> hasWin(side, next, step)));
    }

    private boolean isEmpty(int cell) {
        return board.marks[cell] == PatternBoard.EMPTY;
    }

    private List<Cell> cells(IntPredicate test) {
        List<Cell> cells = new ArrayList<>();
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            if (test.test(cell)) {
                cells.add(board.cellAt(cell));
            }
        }
        return Collections.unmodifiableList(cells);
    }
}
