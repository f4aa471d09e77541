package io.github.caro4j.engine.internal.pattern;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Mark;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Mixer;
import java.util.List;

/**
 * The board that the searches work on. It adds the side to move, the line of moves and the hash key to a
 * {@link ShapeGrid}. This class does not check its arguments, and is not thread-safe.
 */
public final class PatternBoard extends ShapeGrid {
    /** Stands for a pass, or for the lack of a move. As a cell, it is a wall far from the board. */
    public static final int NO_CELL = 0;

    public static final int MAX_PLY = 512;

    public final Legality legality;

    private int side;
    private int empties;
    private long key;

    private int ply;

    /** The moves that have been played, after two entries of {@link #NO_CELL}. */
    private final int[] moves = new int[MAX_PLY + 2];
    // These three arrays are indexed by ply. They hold the values from before that ply's move.
    private final long[] keys = new long[MAX_PLY];
    private final int[] trailSizes = new int[MAX_PLY];
    private final int[] kindTrailSizes = new int[MAX_PLY];

    /** The {@link #stamp} of each ply. */
    private final long[] stamps = new long[MAX_PLY + 1];

    private long visits;

    /** Starts from a copy of the empty board, so that the work depends on the marks and not on the board's size. */
    public PatternBoard(Position position) {
        super(Patterns.of(position.rules()).emptyGrid(position.width(), position.height()));
        side = position.sideToMove() == Side.X ? 0 : 1;
        key = side == 0 ? 0 : -1;
        empties = position.width() * position.height();
        List<List<Cell>> byMark = List.of(position.cells(Mark.X), position.cells(Mark.O), position.cells(Mark.WALL));
        for (int mark = X; mark <= WALL; mark++) {
            for (Cell cell : byMark.get(mark - X)) {
                flip(indexOf(cell), mark);
                key ^= keyOf(indexOf(cell), mark);
                empties--;
            }
        }
        // All the marks are down before any shape is updated, so no time goes into cells that are filled later.
        for (List<Cell> cells : byMark) {
            for (Cell cell : cells) {
                updateAround(indexOf(cell));
                clearTrail();
            }
        }
        legality = new Legality(this, position);
    }

    /**
     * Returns a board for a search that has this budget.
     *
     * @throws IllegalArgumentException if the game is over
     */
    public static PatternBoard forSearch(Board board, Budget budget) {
        if (requireNonNull(board, "board is null").isOver()) {
            throw new IllegalArgumentException("there is nothing to search: the game is over ("
                    + board.outcome().get() + ")");
        }
        PatternBoard state = new PatternBoard(board);
        state.legality.spendFrom(budget);
        return state;
    }

    /** Plays a stone for the side to move. The cell must be empty and legal. */
    public void play(int cell) {
        push(cell);
        key = keyAfter(cell);
        flip(cell, side + 1);
        side ^= 1;
        empties--;
        updateAround(cell);
    }

    public void pass() {
        push(NO_CELL);
        key = ~key;
        side ^= 1;
    }

    private void push(int cell) {
        keys[ply] = key;
        trailSizes[ply] = trailSize;
        kindTrailSizes[ply] = kindTrailSize;
        moves[ply++ + 2] = cell;
        stamps[ply] = ++visits;
    }

    public void undo() {
        int cell = moves[--ply + 2];
        side ^= 1;
        key = keys[ply];
        if (cell != NO_CELL) {
            flip(cell, side + 1);
            empties++;
            unwind(trailSizes[ply], kindTrailSizes[ply]);
        }
    }

    public void undoTo(int earlierPly) {
        while (ply > earlierPly) {
            undo();
        }
    }

    /** Returns the Zobrist key of the marks and the side to move. It leaves out the rules and the board's size. */
    public long key() {
        return key;
    }

    public long keyAfter(int cell) {
        return ~key ^ keyOf(cell, side + 1);
    }

    private static long keyOf(int cell, int mark) {
        return Mixer.mix(4L * cell + mark);
    }

    public int side() {
        return side;
    }

    public int ply() {
        return ply;
    }

    public int empties() {
        return empties;
    }

    /** Returns an earlier move, where 1 is the last. The two moves before the first are {@link #NO_CELL}. */
    public int moveAgo(int plies) {
        return moves[ply + 2 - plies];
    }

    /**
     * Returns a number that identifies the position at a ply of the current line. Each move gets a new stamp, and the
     * start has the stamp 0.
     *
     * <p>A class that updates itself lazily remembers the stamps of the positions that it has seen. Where a stamp is
     * still the same, its data for that ply is still valid.
     */
    public long stamp(int atPly) {
        return stamps[atPly];
    }

    /** Returns what {@link #lineAround} returned at an earlier ply of the current line. */
    public long lineAroundAt(int atPly, int cell, int direction) {
        long line = lineAround(cell, direction);
        for (int later = atPly; later < ply; later++) {
            int move = moves[later + 2];
            int away = geometry.places[4 * move + direction] - geometry.places[4 * cell + direction];
            line &= Math.abs(away) <= 8 && move != NO_CELL ? ~(3L << (2 * (8 + away))) : -1L;
        }
        return line;
    }

    /** Returns the number of {@linkplain #change changes} that lead from the start to this ply. */
    public int changesUpTo(int atPly) {
        return atPly == ply ? trailSize : trailSizes[atPly];
    }

    public int indexOf(Cell cell) {
        return geometry.cell(cell.x(), cell.y());
    }

    public Cell cellAt(int cell) {
        return new Cell(geometry.x(cell), geometry.y(cell));
    }

    public static Side sideOf(int who) {
        return who == 0 ? Side.X : Side.O;
    }
}
