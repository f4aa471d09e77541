package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/**
 * The queries that both kinds of board answer: the immutable {@link Board} and the {@link MutableBoard}. Take a
 * {@code Position} as a parameter when your code only reads a board.
 *
 * <p>A position knows its stones, its walls and the side to move. It does not know the moves that led to it. It also
 * does not know of endings that only a {@link Game} records, such as a resignation.
 *
 * <p>Most methods take a {@link Cell}. Those that a search loop needs also take a column {@code x} and a row {@code y},
 * so that the loop allocates nothing.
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
     * @param cell a cell of the board
     * @throws IllegalArgumentException if the cell is off the board
     */
    default Mark at(Cell cell) {
        return at(requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /**
     * {@return the cells that hold this mark, row by row} For stones and walls, the time depends on how many there are,
     * and hardly on the size of the board.
     *
     * @param mark the mark to look for; {@code EMPTY} gives all empty cells, including forbidden ones
     * @since 1.1
     */
    List<Cell> cells(Mark mark);

    /**
     * {@return the four runs through a stone} A run is an unbroken line of one side's stones, and may be the stone
     * alone. The order is row, column, falling diagonal, rising diagonal. The list is empty if the cell holds no stone
     * or is off the board.
     *
     * @param cell any cell
     * @since 1.1
     */
    List<PlacedRun> runsThrough(Cell cell);

    /**
     * {@return the first restriction of the rules that forbids the cell to the side} The result is empty if no
     * restriction does, or if the cell is occupied or off the board. It does not matter whose turn it is, or whether
     * the game is over.
     *
     * @param side either side
     * @param cell any cell
     * @since 1.1
     */
    Optional<Restriction> forbiddenBy(Side side, Cell cell);

    /**
     * {@return whether the side to move may play the cell} A cell off the board gives false.
     *
     * @param x the column
     * @param y the row
     */
    boolean isLegal(int x, int y);

    /**
     * {@return whether the side to move may play the cell} A cell off the board gives false.
     *
     * @param cell any cell
     */
    default boolean isLegal(Cell cell) {
        return isLegal(requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /**
     * {@return why the side to move may not play the cell} The result is empty if the move is legal.
     *
     * @param x the column
     * @param y the row
     */
    default Optional<Refusal> refusal(int x, int y) {
        return refusal(sideToMove(), x, y);
    }

    /**
     * {@return why the side to move may not play the cell} The result is empty if the move is legal.
     *
     * @param cell any cell
     */
    default Optional<Refusal> refusal(Cell cell) {
        return refusal(sideToMove(), cell);
    }

    /**
     * {@return why the side could not play the cell if it were its turn} The result is empty if it could.
     *
     * @param side either side
     * @param x the column
     * @param y the row
     */
    Optional<Refusal> refusal(Side side, int x, int y);

    /**
     * {@return why the side could not play the cell if it were its turn} The result is empty if it could.
     *
     * @param side either side
     * @param cell any cell
     */
    default Optional<Refusal> refusal(Side side, Cell cell) {
        return refusal(side, requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /** {@return the cells that the side to move may play, row by row} The list is empty once the game is over. */
    List<Cell> legalMoves();

    /**
     * {@return whether the side would win by playing the cell, if it were its turn} A move that the side may not play
     * gives false.
     *
     * @param side either side
     * @param x the column
     * @param y the row
     */
    boolean wouldWin(Side side, int x, int y);

    /**
     * {@return whether the side would win by playing the cell, if it were its turn} A move that the side may not play
     * gives false.
     *
     * @param side either side
     * @param cell any cell
     */
    default boolean wouldWin(Side side, Cell cell) {
        return wouldWin(side, requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /**
     * {@return whether the game is over} It is over when a side has won. It is also over, as a draw, when the side to
     * move has no legal move.
     */
    boolean isOver();

    /** {@return the side that has a winning run} The result is empty for an unfinished or drawn game. */
    Optional<Side> winner();

    /** {@return the result of the game, with the winning line if there is one} It is empty while the game goes on. */
    Optional<Outcome> outcome();

    /**
     * {@return whether the side could still make a winning run by filling empty cells} The method ignores restrictions
     * and whose turn it is. So false is always reliable, but under a restriction true may count on forbidden moves.
     *
     * @param side either side
     * @since 2.0
     */
    boolean canStillWin(Side side);

    /**
     * {@return a Zobrist hash of the marks and the side to move} It is the same in every JVM and every release, so you
     * can store it. The rules and the size are not part of it. Different positions can have the same hash, but rarely.
     *
     * <p>The hash is the XOR of {@code key(kind << 16 | y << 8 | x)} over all marked cells, where {@code kind} is 1 for
     * X, 2 for O and 3 for a wall, and of {@code key(1)} if O is to move. {@code key(n)} is the nth output, counted
     * from 1, of the SplitMix64 generator seeded with 0.
     */
    long hash();

    /**
     * {@return a hash that is the same for all eight turned and mirrored images of this position} Use it as the key of
     * an opening book, or to find duplicate games. It is the same in every JVM and every release, so you can store it.
     *
     * <p>The hash depends on the stones, the walls, the side to move and the size. A 15x20 board and a 20x15 board
     * count as the same size. It does not depend on the rules, nor on the moves and passes that led here. Any two
     * positions that are not images of each other have the same hash with a chance of less than 1 in 10<sup>18</sup>.
     *
     * <p>The first call for a size of board builds a table of keys, which takes about 100 KB on 15x15 and 4 MB on
     * 128x128. Later calls allocate nothing, for as long as a board that has used the table is alive.
     *
     * <p>To compute it elsewhere, take the images whose width is the shorter side: all eight on a square board, and
     * four on any other. Let {@code least} be the least {@link #hash()} among them, as a signed number. The result is
     * {@code key(least ^ (longerSide << 8 | shorterSide))}, with {@code key} as in {@link #hash()} and its argument
     * taken as an unsigned number.
     *
     * @see Board#canonical(Cell)
     * @since 3.0
     */
    long canonicalHash();
}
