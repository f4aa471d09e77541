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

    /** Marks a move whose places in the sheared rows belong to an earlier stone. */
    private static final int SHARED = Integer.MIN_VALUE;

    private static final int SPARE_PASSES = 64;

    private final Board start;
    private final Position owner;
    private final Marks marks;
    private final ShearedRows sheared;

    // A move writes as little as it can, and only primitives: storing a reference costs a garbage collector barrier.
    // Plies count from 1 if O moves first, so that X moves at the even ones.
    private final int firstPly;
    private int ply;
    private int passes;
    private boolean won;
    private boolean ignoresRestrictions;

    /** The cell of each ply. */
    private int[] trail;

    // The bitboards and the hash cover the first moves only, and catch up when asked for: a loop that never asks never
    // pays. The hash is never ahead of the bitboards.
    private int bitboardPlies;
    private long hash;
    private int hashedPlies;

    private final Candidates candidates;

    LiveGrid(Board start, Position owner) {
        super(start.layout, start.xs.clone(), start.os.clone());
        this.owner = owner;
        this.start = start;
        marks = new Marks(start);
        sheared = new ShearedRows(start);
        firstPly = start.sideToMove() == Side.X ? 0 : 1;
        ply = firstPly;
        won = start.winningSide() != null;
        trail = new int[firstPly + layout.playableCells - start.stoneCount() + SPARE_PASSES];
        hash = start.hash();
        bitboardPlies = firstPly;
        hashedPlies = firstPly;
        candidates = new Candidates(layout);
    }

    /** Brings the bitboards up to date. Whatever reads them must come through here. */
    LiveGrid current() {
        while (bitboardPlies < ply) {
            flipBitboard(bitboardPlies++);
        }
        return this;
    }

    private void flipBitboard(int index) {
        int move = trail[index];
        if (move != PASS) {
            layout.flip(stones(sideAt(index)), Marks.x(move), Marks.y(move));
        }
    }

    boolean allows(int x, int y) {
        return layout.restricted ? current().isLegal(x, y) : !won && marks.isEmpty(x, y);
    }

    @Override
    public boolean isOver() {
        if (layout.restricted) {
            current();
        }
        return super.isOver();
    }

    void play(int x, int y) {
        if (!allows(x, y)) {
            throw current().illegalMove("", x, y);
        }
        int now = ply++;
        int side = now & 1;
        int cell = Marks.cell(x, y);
        marks.put(cell, side);
        if (sheared.isShared(side, cell)) {
            trail[now] = cell | SHARED;
        } else {
            trail[now] = cell;
            sheared.flip(side, cell);
        }
        if (sheared.mayWin(side, cell)) {
            judgeLastMove();
        }
    }

    /** It takes no arguments so that the fast path need not keep them in registers. */
    private void judgeLastMove() {
        int last = ply - 1;
        int cell = trail[last] & ~SHARED;
        won = marks.wins(cell, sheared.longLines(last & 1, cell), sideAt(last), layout.table);
    }

    void pass() {
        if (isOver()) {
            throw new IllegalStateException(sideToMove() + " cannot pass: the game is over ("
                    + current().outcome().get() + ")");
        }
        if (ply + layout.playableCells - stoneCount() == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trail.length);
        }
        trail[ply++] = PASS;
        passes++;
    }

    void undo() {
        if (ply == firstPly) {
            throw new IllegalStateException("there is nothing to undo");
        }
        int last = --ply;
        int move = trail[last];
        won = false;
        if (move >= 0) {
            marks.clear(move);
            sheared.flip(last & 1, move);
        } else if (move == PASS) {
            passes--;
        } else {
            marks.clear(move & ~SHARED);
        }
        if (bitboardPlies > last) {
            flipBitboard(--bitboardPlies);
            if (hashedPlies > last) {
                hash ^= hashOfMove(--hashedPlies);
            }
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
        int move = trail[index];
        return Hashes.O_TO_MOVE ^ (move == PASS ? 0 : Hashes.stone(sideAt(index), Marks.x(move), Marks.y(move)));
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
