package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A position that changes in place, for search loops. It checks every move, and allocates nothing to play, judge or undo
 * one. Get one from {@link Board#toMutable()}.
 *
 * <p>It belongs to one thread, even for queries. Equality is identity; compare {@link #toBoard()} or {@link #hash()}.
 */
public final class MutableBoard extends Grid implements Position {
    private static final short PASS = -1;
    private static final int SPARE_PASSES = 64;

    // State is primitive because storing a reference costs a garbage collector barrier.
    private boolean oToMove;
    private int stoneCount;
    private boolean won;
    private boolean ignoresRestrictions;

    private final @Nullable Side winnerAtStart;
    private final boolean oMovedFirst;
    private short[] moves;
    private int ply;

    // The hash covers the first moves only, and catches up when asked for: a loop that never asks never pays.
    private long hash;
    private int hashedPlies;

    private final Candidates candidates;

    MutableBoard(Board start) {
        super(start.layout, start.xs.clone(), start.os.clone());
        oMovedFirst = start.sideToMove() == Side.O;
        oToMove = oMovedFirst;
        stoneCount = start.stoneCount();
        winnerAtStart = start.winningSide();
        won = winnerAtStart != null;
        moves = new short[layout.playableCells - stoneCount + SPARE_PASSES];
        hash = start.hash();
        candidates = new Candidates(layout);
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
            throw illegalMove("", x, y);
        }
        Side side = sideToMove();
        won = makesWinningRun(side, x, y);
        layout.flip(stones(side), x, y);
        moves[ply++] = (short) layout.bit(x, y);
        stoneCount++;
        oToMove = !oToMove;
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
        if (ply + layout.playableCells - stoneCount == moves.length) {
            moves = Arrays.copyOf(moves, 2 * moves.length);
        }
        moves[ply++] = PASS;
        oToMove = !oToMove;
    }

    /**
     * Takes back the last move or pass.
     *
     * @throws IllegalStateException if none is left that was made on this board
     */
    public void undo() {
        if (ply == 0) {
            throw new IllegalStateException("there is nothing to undo");
        }
        int move = moves[--ply];
        oToMove = !oToMove;
        won = false;
        if (move != PASS) {
            stones(sideToMove())[move >>> 6] ^= 1L << move;
            stoneCount--;
        }
        if (hashedPlies > ply) {
            hash ^= hashOfMove(--hashedPlies);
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
        return candidates.list(this, radius, into);
    }

    /** {@return the current position as an independent, immutable board} */
    public Board toBoard() {
        return new Board(layout, xs.clone(), os.clone(), sideToMove(), stoneCount, winningSide(), hash());
    }

    @Override
    public Side sideToMove() {
        return oToMove ? Side.O : Side.X;
    }

    @Override
    public int stoneCount() {
        return stoneCount;
    }

    @Override
    public long hash() {
        while (hashedPlies < ply) {
            hash ^= hashOfMove(hashedPlies++);
        }
        return hash;
    }

    private long hashOfMove(int index) {
        int move = moves[index];
        Side side = (index % 2 == 0) == oMovedFirst ? Side.O : Side.X;
        return Hashes.O_TO_MOVE ^ (move == PASS ? 0 : Hashes.stone(side, layout.column(move), layout.row(move)));
    }

    @Override
    @Nullable
    Side winningSide() {
        return !won ? null : ply == 0 ? winnerAtStart : sideToMove().opponent();
    }

    @Override
    boolean ask(Restriction.Test test, Side side, int x, int y) {
        ignoresRestrictions = true;
        try {
            return test.forbids(this, side, x, y);
        } finally {
            ignoresRestrictions = false;
        }
    }

    @Override
    boolean ignoresRestrictions() {
        return ignoresRestrictions;
    }

    @Override
    long[] scratchXs() {
        return xs;
    }

    /** {@return the diagram that {@link Board#toString()} gives} */
    @Override
    public String toString() {
        return Diagram.format(this);
    }
}
