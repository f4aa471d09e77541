package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/**
 * A position that changes in place, for search loops and random playouts. Get one from {@link Board#toMutable()}.
 *
 * <p>It checks every move, and it allocates no memory to play, judge or undo one. The only exception is the stack of
 * moves to undo, which may have to grow after 512 moves or 64 passes.
 *
 * <p>A mutable board is not thread-safe, even for queries. It is equal only to itself. To compare two positions,
 * compare their {@link #toBoard()} or their {@link #hash()}.
 */
public final class MutableBoard implements Position {
    private final MutableGrid grid;
    private final boolean restricted;

    MutableBoard(Board start) {
        grid = new MutableGrid(start, this);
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
        grid.play(x, y);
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
        grid.pass();
    }

    /**
     * Takes back the last move or pass.
     *
     * @throws IllegalStateException if there is none; moves from before {@link Board#toMutable()} cannot be undone
     */
    public void undo() {
        grid.undo();
    }

    /**
     * Lists the legal moves that are near a stone of either side. If there is no such move, it lists all legal moves.
     *
     * @param radius the greatest distance from a stone, in steps of a chess king
     * @param into the array that receives each cell as {@code y * width + x}, in ascending order; a length of
     *     {@code width * height} is always enough
     * @return the number of cells written, which is 0 once the game is over
     * @throws IllegalArgumentException if the radius is negative or the array is too short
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
        return grid.isPlayable(x, y) && (!restricted || grid.restriction(grid.sideToMove(), x, y) == null);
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
        // A search asks this after every move, and the direct test makes such a loop measurably faster.
        return grid.isWon() ? grid.winner() : Optional.empty();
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
        return grid.hash();
    }

    /** {@return the diagram that {@link Board#toString()} gives} */
    @Override
    public String toString() {
        return Diagram.format(this);
    }
}
