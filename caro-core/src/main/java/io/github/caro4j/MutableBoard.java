package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.CellSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A position that changes in place, for search loops and random playouts. Get one from {@link Board#toMutable()}.
 *
 * <p>It checks every move. Playing, judging and undoing a move allocate no memory, and neither do the methods that take
 * or give cells as ints. The only exception is the stack of moves to undo, which may have to grow after 512 moves or 64
 * passes. As an int, a cell is {@code y * width + x}. This loop plays a random game to its end:
 *
 * <pre>{@code
 * while (!board.isOver()) {
 *     board.play(board.randomMove(random));
 * }
 * }</pre>
 *
 * <p>A mutable board is not thread-safe, even for queries. It is equal only to itself. To compare two positions,
 * compare their {@link #toBoard()} or their {@link #hash()}.
 */
public final class MutableBoard implements Position {
    /** How many times {@link #randomMove} draws from the whole board before it lists the legal moves instead. */
    private static final int MAX_DRAWS = 16;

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
     * Plays a stone for the side to move.
     *
     * @param cell the cell, as {@code y * width + x}
     * @throws IllegalMoveException if the move is not legal
     * @since 3.0
     */
    public void play(int cell) {
        if (cell < 0 || cell >= width() * height()) {
            throw grid.illegalMove("cell " + cell + ": ", Math.floorMod(cell, width()), Math.floorDiv(cell, width()));
        }
        play(grid.setting.column(cell), grid.setting.row(cell));
    }

    /**
     * Gives the turn to the other side, as a null move in a search does. {@link #undo()} takes it back.
     *
     * @throws IllegalStateException if the game is over
     */
    public void pass() {
        checkNotOver("pass");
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

    /**
     * Lists the cells that the side to move may play.
     *
     * @param into the array that receives each cell as {@code y * width + x}, in ascending order; a length of
     *     {@code width * height} is always enough
     * @return the number of cells written, which is 0 once the game is over
     * @throws IllegalArgumentException if the array is too short
     * @since 3.0
     */
    public int legalMoves(int[] into) {
        return grid.legalCells().writeTo(requireNonNull(into, "into is null"));
    }

    /**
     * Lists the cells that hold a mark, for example to fill the input planes of a neural network.
     *
     * @param mark the mark to look for; {@code EMPTY} gives all empty cells, including forbidden ones
     * @param into the array that receives each cell as {@code y * width + x}, in ascending order; a length of
     *     {@code width * height} is always enough
     * @return the number of cells written
     * @throws IllegalArgumentException if the array is too short
     * @since 3.0
     */
    public int cells(Mark mark, int[] into) {
        requireNonNull(into, "into is null");
        return grid.cellsWith(requireNonNull(mark, "mark is null")).writeTo(into);
    }

    /**
     * {@return a random legal move, as {@code y * width + x}} Every legal move is equally likely. The move is not
     * played.
     *
     * <p>The result depends only on the position and on the numbers that {@code random} gives, so a seed repeats a
     * game. A later release may pick a different move for the same seed.
     *
     * @param random the source of random numbers
     * @throws IllegalStateException if the game is over
     * @since 3.0
     */
    public int randomMove(Random random) {
        requireNonNull(random, "random is null");
        // Drawing cells until one is legal needs no list of the empty cells, which every move would have to update.
        for (int draws = 0; draws < MAX_DRAWS; draws++) {
            int drawn = grid.drawCell(random.nextInt());
            if (isLegal(grid.setting.column(drawn), grid.setting.row(drawn))) {
                return drawn;
            }
        }
        checkNotOver("move");
        // Few moves are legal, so they are counted, and the loop walks to a random one of them.
        CellSet legal = grid.legalCells();
        int cell = legal.next(0);
        for (int toSkip = random.nextInt(legal.size()); toSkip > 0; toSkip--) {
            cell = legal.next(cell + 1);
        }
        return cell;
    }

    private void checkNotOver(String action) {
        if (isOver()) {
            throw new IllegalStateException(sideToMove() + " cannot " + action + ": the game is over ("
                    + outcome().get() + ")");
        }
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

    @Override
    public long canonicalHash() {
        return grid.canonicalHash();
    }

    /** {@return the diagram that {@link Board#toString()} gives} */
    @Override
    public String toString() {
        return Diagram.format(this);
    }
}
