package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/**
 * Everything that can be asked of a board, and nothing that changes it. A position knows its marks and whose turn it
 * is, but not how it arose, nor of endings that a {@link Game} declares.
 *
 * <p>The methods that a search loop needs take a cell as a {@link Cell}, or as its column {@code x} and row {@code y}.
 */
public sealed interface Position permits Board, MutableBoard {
    /** {@return the rules in force} */
    RuleSet rules();

    /** {@return the number of columns, 3 to 128} */
    int width();

    /** {@return the number of rows, 3 to 128} */
    int height();

    /** {@return whose turn it is, or would be if the game were not over} */
    Side sideToMove();

    /** {@return the number of stones of both sides} Walls are not stones. */
    int stoneCount();

    /**
     * {@return what the cell holds}
     *
     * @param x the column
     * @param y the row
     * @throws IllegalArgumentException if the cell is off the board
     */
    Mark at(int x, int y);

    /**
     * {@return what the cell holds}
     *
     * @param cell where to look
     * @throws IllegalArgumentException if the cell is off the board
     */
    default Mark at(Cell cell) {
        return at(requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /**
     * {@return the cells that hold this mark, row by row}
     *
     * @param mark a side's stones, the walls, or {@code EMPTY} for the empty cells, legal or not
     * @since 1.1
     */
    List<Cell> cells(Mark mark);

    /**
     * {@return the four runs through a stone; none through any other cell, on the board or off it} They come in the
     * order row, column, falling diagonal, rising diagonal, and a run may be the stone alone.
     *
     * @param cell any cell
     * @since 1.1
     */
    List<PlacedRun> runsThrough(Cell cell);

    /**
     * {@return the first of the rules' restrictions that forbids an empty cell to the side; empty if none does, or the
     * cell is taken or off the board} Whose turn it is and whether the game is over play no part.
     *
     * @param side either side
     * @param cell any cell
     * @since 1.1
     */
    Optional<Restriction> forbiddenBy(Side side, Cell cell);

    /**
     * {@return whether the side to move may play the cell; false off the board}
     *
     * @param x the column
     * @param y the row
     */
    boolean isLegal(int x, int y);

    /**
     * {@return whether the side to move may play the cell; false off the board}
     *
     * @param cell any cell
     */
    default boolean isLegal(Cell cell) {
        return isLegal(requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /**
     * {@return why the side to move may not play the cell; empty if it may}
     *
     * @param x the column
     * @param y the row
     */
    default Optional<Refusal> refusal(int x, int y) {
        return refusal(sideToMove(), x, y);
    }

    /**
     * {@return why the side to move may not play the cell; empty if it may}
     *
     * @param cell any cell
     */
    default Optional<Refusal> refusal(Cell cell) {
        return refusal(sideToMove(), cell);
    }

    /**
     * {@return why the side could not play the cell, turns apart; empty if it could}
     *
     * @param side either side
     * @param x the column
     * @param y the row
     */
    Optional<Refusal> refusal(Side side, int x, int y);

    /**
     * {@return why the side could not play the cell, turns apart; empty if it could}
     *
     * @param side either side
     * @param cell any cell
     */
    default Optional<Refusal> refusal(Side side, Cell cell) {
        return refusal(side, requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /** {@return the cells that the side to move may play, row by row; none once the game is over} */
    List<Cell> legalMoves();

    /**
     * {@return whether a stone of the side would win on the cell; false where that side may not play}
     *
     * @param side either side
     * @param x the column
     * @param y the row
     */
    boolean wouldWin(Side side, int x, int y);

    /**
     * {@return whether a stone of the side would win on the cell; false where that side may not play}
     *
     * @param side either side
     * @param cell any cell
     */
    default boolean wouldWin(Side side, Cell cell) {
        return wouldWin(side, requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /** {@return whether a side has won, or the side to move has no legal move, which is a draw} */
    boolean isOver();

    /** {@return the side with a winning run; empty for an unfinished or drawn game} */
    Optional<Side> winner();

    /** {@return the win with its line, or the draw; empty for an unfinished game} */
    Optional<Outcome> outcome();

    /**
     * {@return false only if no stones on the empty cells could give the side a winning run} Restrictions and whose
     * turn it is play no part, so the answer is exact for rules without restrictions.
     *
     * @param side either side
     * @since 2.0
     */
    boolean canStillWin(Side side);

    /**
     * {@return a hash of the marks and the side to move, the same in every JVM and release} Rules and size are not part
     * of it, and different positions can collide.
     *
     * <p>It is the XOR of {@code key(kind << 16 | y << 8 | x)} over all marked cells, where {@code kind} is 1 for X, 2
     * for O and 3 for a wall, and of {@code key(1)} if O is to move. {@code key(n)} is the nth output, counted from 1,
     * of the SplitMix64 generator seeded with 0.
     */
    long hash();
}
