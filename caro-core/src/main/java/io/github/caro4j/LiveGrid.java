package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The insides of a {@link MutableBoard}. If that extended {@link Grid} as {@link Board} does, the type that a user's
 * compiler infers for "either board" would be one that the user cannot access.
 */
final class LiveGrid extends Grid {
    private static final int PASS = -1;
    private static final int SPARE_PASSES = 64;

    private final Board start;
    private final Position owner;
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

    LiveGrid(Board start, Position owner) {
        super(start.layout, start.xs.clone(), start.os.clone());
        this.owner = owner;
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

    void play(int x, int y) {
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

    void pass() {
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

    void undo() {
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

    int candidates(int radius, int[] into) {
        requireNonNull(into, "into is null");
        if (radius < 0) {
            throw new IllegalArgumentException("the radius cannot be negative: " + radius);
        }
        return candidates.list(this, radius, into);
    }

    Board toBoard() {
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

    long hash() {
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
            return test.forbids(owner, side, x, y);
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
}
