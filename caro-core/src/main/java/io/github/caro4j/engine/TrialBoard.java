package io.github.caro4j.engine;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.RuleSet;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.pattern.Dependency;
import io.github.caro4j.internal.bits.Direction;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Marks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a position on which stones of either side can be tried. It belongs to one thread.
 *
 * <p>A cell is an index into {@link #marks}, so a step along a line is one addition. The board has a frame of walls, so
 * a walk along a line needs no other check for the edge.
 */
final class TrialBoard implements Marks {
    static final Direction[] DIRECTIONS = Direction.values();

    /** With fewer empty cells than this, all of them might be fouls for one side, which is a draw. */
    private static final int FEW_EMPTY_CELLS = 40;

    /** The position without any trial stone. */
    final Board start;

    /** The stones of X and the stones of O, without any trial stone. */
    final List<List<Cell>> stones;

    /** What each cell holds, as a constant of {@link Marks}. */
    final byte[] marks;

    /**
     * Whether every stone that makes a winning run is sure to be legal, now and after any trial stones. That saves most
     * of the questions to the restrictions. No ban on double threes forbids a win, Renju's fouls never forbid exactly
     * five, and the opening restrictions end with the third stone.
     */
    final boolean winsAreLegal;

    private final int stride;

    /** Follows the trial stones and answers for the restrictions. It is null if the rules have none. */
    private final @Nullable MutableBoard referee;

    TrialBoard(Position position) {
        start = position instanceof MutableBoard live ? live.toBoard() : (Board) position;
        RuleSet rules = start.rules();
        List<Cell> walls = start.cells(Mark.WALL);
        referee = rules.restrictions().isEmpty() ? null : start.toMutable();
        winsAreLegal = referee == null
                || (start.stoneCount() > 2
                        && start.width() * start.height() - start.stoneCount() - walls.size() >= FEW_EMPTY_CELLS
                        && !Dependency.ANYTHING.appliesTo(rules)
                        && (!Dependency.FOUL_SHAPES_OF_X.appliesTo(rules)
                                || rules.winRule().equals(RuleSet.RENJU.winRule())));
        stride = start.width() + 1;
        marks = new byte[(start.height() + 2) * stride + 1];
        Arrays.fill(marks, (byte) WALL);
        for (int row = stride + 1; row <= start.height() * stride + 1; row += stride) {
            Arrays.fill(marks, row, row + start.width(), (byte) EMPTY);
        }
        walls.forEach(wall -> marks[indexOf(wall)] = WALL);
        stones = List.of(start.cells(Mark.X), start.cells(Mark.O));
        stones.get(0).forEach(stone -> marks[indexOf(stone)] = markOf(Side.X));
        stones.get(1).forEach(stone -> marks[indexOf(stone)] = markOf(Side.O));
    }

    static byte markOf(Side side) {
        return (byte) (side == Side.X ? 1 : 2);
    }

    int indexOf(Cell cell) {
        return (cell.y() + 1) * stride + cell.x() + 1;
    }

    Cell cellAt(int index) {
        return new Cell(index % stride - 1, index / stride - 1);
    }

    List<Cell> cellsAt(Collection<Integer> indexes) {
        List<Cell> cells = new ArrayList<>(indexes.size());
        indexes.forEach(index -> cells.add(cellAt(index)));
        return Collections.unmodifiableList(cells);
    }

    /** Returns what to add to a cell to reach the next cell of a line. It is always positive. */
    int step(Direction line) {
        return line.dy * stride + line.dx;
    }

    @Override
    public int markAt(int x, int y) {
        return x < 0 || y < 0 || x >= start.width() || y >= start.height() ? WALL : marks[(y + 1) * stride + x + 1];
    }

    /** Returns how many steps lead from the cell to the first cell that does not hold this mark. */
    int stepsPast(int mark, int cell, int step) {
        int steps = 1;
        while (marks[cell + steps * step] == mark) {
            steps++;
        }
        return steps;
    }

    /** Returns the first cell in the direction of the step that does not hold this mark. */
    int past(int mark, int cell, int step) {
        return cell + step * stepsPast(mark, cell, step);
    }

    /** Returns the run that stones of the side on two cells would be part of. The cells may be the same. */
    List<Cell> run(Side side, int one, int other, int step) {
        List<Cell> run = new ArrayList<>();
        int end = past(markOf(side), Math.max(one, other), step);
        for (int cell = past(markOf(side), Math.min(one, other), -step) + step; cell < end; cell += step) {
            run.add(cellAt(cell));
        }
        return run;
    }

    /** Returns a foul test that sees the trial stones. */
    Fouls fouls() {
        return new Fouls(start.width(), start.height(), this);
    }

    /** Returns whether the side may play an empty cell on which it makes a winning run. */
    boolean mayWin(Side side, int cell) {
        return winsAreLegal || isLegal(side, cell);
    }

    private boolean isLegal(Side side, int cell) {
        return referee == null || !referee.refusal(side, cellAt(cell)).isPresent();
    }

    /**
     * Puts a stone on an empty cell, runs the test, and removes the stone. Returns false if the side may not play the
     * cell. If the stone wins the game, the result of the test means nothing.
     */
    boolean withStone(Side side, int cell, BooleanSupplier test) {
        if (referee == null) {
            return withMark(side, cell, test);
        }
        Cell move = cellAt(cell);
        if (referee.sideToMove() == side ? !referee.isLegal(move) : referee.isOver()) {
            return false;
        }
        boolean holds;
        if (referee.sideToMove() == side) {
            referee.play(move.x(), move.y());
            holds = withMark(side, cell, test);
        } else {
            referee.pass();
            holds = withStone(side, cell, test);
        }
        referee.undo();
        return holds;
    }

    /**
     * Does the same as {@link #withStone}, but faster. The test may only ask {@link #mayWin} about the restrictions.
     */
    boolean withLastStone(Side side, int cell, BooleanSupplier test) {
        return winsAreLegal ? withMark(side, cell, test) && isLegal(side, cell) : withStone(side, cell, test);
    }

    /** Runs the test with a stone on an empty cell, legal or not. The restrictions do not see that stone. */
    boolean withMark(Side side, int cell, BooleanSupplier test) {
        marks[cell] = markOf(side);
        boolean holds = test.getAsBoolean();
        marks[cell] = EMPTY;
        return holds;
    }
}
