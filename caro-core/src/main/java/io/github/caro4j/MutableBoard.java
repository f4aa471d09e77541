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
    private static final int PASS = -1;
    private static final int SPARE_PASSES = 64;

    private final Board start;
    private final ShearedRows sheared;

    // A move writes as little as it can, and only primitives: storing a reference costs a garbage collector barrier.
    // Plies count from 1 if O moves first, so that X moves at the even ones.
    private final int firstPly;
    private int ply;
    private int passes;
    private boolean won;
    private boolean ignoresRestrictions;

    /** Two words a ply: the sheared row as it was, and the row's index above the stone's bit number. */
    private long[] trail;

    // The hash covers the first moves only, and catches up when asked for: a loop that never asks never pays.
    private long hash;
    private int hashedPlies;

    private final Candidates candidates;

    MutableBoard(Board start) {
        super(start.layout, start.xs.clone(), start.os.clone());
        this.start = start;
        sheared = new ShearedRows(start);
        firstPly = start.sideToMove() == Side.X ? 0 : 1;
        ply = firstPly;
        won = start.winningSide() != null;
        trail = new long[2 * (firstPly + layout.playableCells - start.stoneCount() + SPARE_PASSES)];
        hash = start.hash();
        hashedPlies = firstPly;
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
        int now = ply++;
        int bit = layout.bit(x, y);
        stones(sideAt(now))[bit >>> 6] ^= 1L << bit;
        int row = ShearedRows.index(now & 1, y);
        trail[2 * now + 1] = (long) row << 16 | bit;
        trail[2 * now] = sheared.row(row);
        if (sheared.add(row, x, y)) {
            judgeLastMove();
        }
    }

    /** It takes no arguments so that the fast path need not keep them in registers. */
    private void judgeLastMove() {
        int bit = (char) trail[2 * ply - 1];
        won = makesWinningRun(sideAt(ply - 1), layout.column(bit), layout.row(bit));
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
        if (2 * (ply + layout.playableCells - stoneCount()) == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trail.length);
        }
        trail[2 * ply++ + 1] = PASS;
        passes++;
    }

    /**
     * Takes back the last move or pass.
     *
     * @throws IllegalStateException if none is left that was made on this board
     */
    public void undo() {
        if (ply == firstPly) {
            throw new IllegalStateException("there is nothing to undo");
        }
        int last = --ply;
        int move = (int) trail[2 * last + 1];
        won = false;
        if (move == PASS) {
            passes--;
        } else {
            sheared.restore(move >>> 16, trail[2 * last]);
            stones(sideAt(last))[(char) move >>> 6] ^= 1L << move;
        }
        if (hashedPlies > last) {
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
        return new Board(layout, xs.clone(), os.clone(), sideToMove(), stoneCount(), winningSide(), hash());
    }

    @Override
    public Side sideToMove() {
        return sideAt(ply);
    }

    private static Side sideAt(int ply) {
        return (ply & 1) == 0 ? Side.X : Side.O;
    }

    @Override
    public int stoneCount() {
        return start.stoneCount() + ply - firstPly - passes;
    }

    @Override
    public long hash() {
        while (hashedPlies < ply) {
            hash ^= hashOfMove(hashedPlies++);
        }
        return hash;
    }

    private long hashOfMove(int index) {
        int move = (int) trail[2 * index + 1];
        int bit = (char) move;
        return Hashes.O_TO_MOVE ^ (move == PASS ? 0 : Hashes.stone(sideAt(index), layout.column(bit), layout.row(bit)));
    }

    @Override
    @Nullable
    Side winningSide() {
        return !won
                ? null
                : ply == firstPly ? start.winningSide() : sideToMove().opponent();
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
