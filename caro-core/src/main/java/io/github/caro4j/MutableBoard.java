package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.LiveBoard;
import java.util.List;
import java.util.Optional;

/**
 * A position that changes in place, for search loops. It checks every move, and allocates nothing to play, judge or
 * undo one. Get one from {@link Board#toMutable()}.
 *
 * <p>It belongs to one thread, even for queries. Equality is identity; compare {@link #toBoard()} or {@link #hash()}.
 */
public final class MutableBoard implements Position {
    private final LiveBoard live;
    private final LiveGrid grid;
    private final boolean restricted;

    MutableBoard(Board start) {
        live = new LiveBoard(
                start.setting,
                start.bitboards(),
                start.setting.playableCells - start.stoneCount(),
                start.sideToMove().index(),
                start.winningSide() != null,
                start.hash());
        grid = new LiveGrid(start, live, this);
        restricted = start.setting.restricted;
    }

    /**
     * Plays a stone for the side to move.
     *
     * @param x the column
     * @param y the row
     * @throws IllegalMoveException if the move is not legal
     */
    public void play(int x, int y) {
        if (!isLegal(x, y)) {
            throw grid.illegalMove("", x, y);
        }
        live.play(x, y);
    }

    /**
     * Gives the turn to the other side, as a null move in a search does. {@link #undo()} takes it back.
     *
     * @throws IllegalStateException if the game is over
     */
    public void pass() {
        if (isOver()) {
            throw new IllegalStateException(sideToMove() + " cannot pass: the game is over ("
                    + outcome().get() + ")");
        }
        live.pass();
    }

    /**
     * Takes back the last move or pass.
     *
     * @throws IllegalStateException if none is left that was made on this board
     */
    public void undo() {
        if (!live.undo()) {
            throw new IllegalStateException("there is nothing to undo");
        }
    }

    /**
     * Lists the legal moves near a stone of either side or, if there is none, all legal moves.
     *
     * @param radius how near, in steps of a chess king
     * @param into receives each cell as {@code y * width + x}, ascending; {@code width * height} is always long enough
     * @return how many cells were written; 0 once the game is over
     * @throws IllegalArgumentException if the radius is negative or the array too short
     */
    public int candidates(int radius, int[] into) {
        requireNonNull(into, "into is null");
        if (radius < 0) {
            throw new IllegalArgumentException("the radius cannot be negative: " + radius);
        }
        return grid.candidates(radius, into);
    }

    /** {@return the current position as an independent, immutable board} */
    public Board toBoard() {
        return grid.toBoard();
    }

    @Override
    public RuleSet rules() {
        return grid.rules();
    }

    @Override
    public int width() {
        return grid.width();
    }

    @Override
    public int height() {
        return grid.height();
    }

    @Override
    public Side sideToMove() {
        return grid.sideToMove();
    }

    @Override
    public int stoneCount() {
        return grid.stoneCount();
    }

    @Override
    public Mark at(int x, int y) {
        return grid.at(x, y);
    }

    @Override
    public List<Cell> cells(Mark mark) {
        return grid.cells(mark);
    }

    @Override
    public List<PlacedRun> runsThrough(Cell cell) {
        return grid.runsThrough(cell);
    }

    @Override
    public Optional<Restriction> forbiddenBy(Side side, Cell cell) {
        return grid.forbiddenBy(side, cell);
    }

    @Override
    public boolean isLegal(int x, int y) {
        return live.isOpen(x, y) && (!restricted || grid.restriction(grid.sideToMove(), x, y) == null);
    }

    @Override
    public Optional<Refusal> refusal(Side side, int x, int y) {
        return grid.refusal(side, x, y);
    }

    @Override
    public List<Cell> legalMoves() {
        return grid.legalMoves();
    }

    @Override
    public boolean wouldWin(Side side, int x, int y) {
        return grid.wouldWin(side, x, y);
    }

    @Override
    public boolean isOver() {
        return grid.isOver();
    }

    @Override
    public Optional<Side> winner() {
        return live.isWon() ? grid.winner() : Optional.empty();
    }

    @Override
    public Optional<Outcome> outcome() {
        return grid.outcome();
    }

    @Override
    public boolean canStillWin(Side side) {
        return grid.canStillWin(side);
    }

    @Override
    public long hash() {
        return live.hash();
    }

    /** {@return the diagram that {@link Board#toString()} gives} */
    @Override
    public String toString() {
        return Diagram.format(this);
    }
}
