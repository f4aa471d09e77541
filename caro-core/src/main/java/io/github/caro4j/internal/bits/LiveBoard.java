package io.github.caro4j.internal.bits;

import java.util.Arrays;

/**
 * Stones that are played and taken back in place, with the verdict on the last one. It trusts its caller.
 *
 * <p>A move writes as little as it can, and only primitives: storing a reference costs a garbage collector barrier. The
 * bitboards and the hash cover the first moves only, and catch up when asked to, so a loop that never asks never pays.
 */
public final class LiveBoard {
    private static final int PASS = -1;

    /** Marks a move whose places in the run filter belong to an earlier stone. */
    private static final int SHARED = Integer.MIN_VALUE;

    private static final int SPARE_PASSES = 64;

    // Up to date only after updateBitboards.
    public final long[] xs;
    public final long[] os;

    private final Layout layout;
    private final ByteBoard marks;
    private final RunFilter filter;
    private final int emptiesAtStart;

    /** Plies count from 1 if O moves first, so that X moves at the even ones. */
    private final int firstPly;

    private int ply;
    private int passes;
    private boolean won;

    /** The cell of each ply. */
    private int[] trail;

    private int bitboardPlies;
    private long hash;

    /** Never ahead of the bitboards. */
    private int hashedPlies;

    public LiveBoard(Layout layout, long[] xs, long[] os, int side, boolean won, long hash) {
        this.layout = layout;
        this.xs = xs.clone();
        this.os = os.clone();
        this.won = won;
        this.hash = hash;
        marks = new ByteBoard(layout);
        filter = new RunFilter(layout);
        setUp(0, xs);
        setUp(1, os);
        emptiesAtStart =
                layout.width * layout.height - Layout.count(layout.walls) - Layout.count(xs) - Layout.count(os);
        trail = new int[side + emptiesAtStart + SPARE_PASSES];
        firstPly = side;
        ply = side;
        bitboardPlies = side;
        hashedPlies = side;
    }

    private void setUp(int side, long[] stones) {
        for (int bit = Layout.nextBit(stones, 0); bit >= 0; bit = Layout.nextBit(stones, bit + 1)) {
            int cell = ByteBoard.cell(layout.column(bit), layout.row(bit));
            marks.put(cell, side);
            if (!filter.isShared(side, cell)) {
                filter.flip(side, cell);
            }
        }
    }

    /** Whether nobody has won, and the cell is on the board and empty. */
    public boolean isOpen(int x, int y) {
        return !won && marks.isEmpty(x, y);
    }

    public void play(int x, int y) {
        int now = ply++;
        int side = now & 1;
        int cell = ByteBoard.cell(x, y);
        marks.put(cell, side);
        if (filter.isShared(side, cell)) {
            trail[now] = cell | SHARED;
        } else {
            trail[now] = cell;
            filter.flip(side, cell);
        }
        if (filter.mayWin(side, cell)) {
            judgeLastMove();
        }
    }

    /** It takes no arguments so that the fast path need not keep them in registers. */
    private void judgeLastMove() {
        int last = ply - 1;
        int cell = trail[last] & ~SHARED;
        won = marks.wins(cell, filter.longLines(last & 1, cell), last & 1, layout.table);
    }

    public void pass() {
        if (ply + emptiesAtStart - stonesPlayed() == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trail.length);
        }
        trail[ply++] = PASS;
        passes++;
    }

    public boolean canUndo() {
        return ply != firstPly;
    }

    public void undo() {
        int last = --ply;
        int move = trail[last];
        won = false;
        if (move >= 0) {
            marks.clear(move);
            filter.flip(last & 1, move);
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

    public int side() {
        return ply & 1;
    }

    public boolean isWon() {
        return won;
    }

    public int stonesPlayed() {
        return ply - firstPly - passes;
    }

    public void updateBitboards() {
        while (bitboardPlies < ply) {
            flipBitboard(bitboardPlies++);
        }
    }

    private void flipBitboard(int index) {
        int move = trail[index];
        if (move != PASS) {
            layout.flip((index & 1) == 0 ? xs : os, ByteBoard.x(move), ByteBoard.y(move));
        }
    }

    public long hash() {
        updateBitboards();
        while (hashedPlies < ply) {
            hash ^= hashOfMove(hashedPlies++);
        }
        return hash;
    }

    private long hashOfMove(int index) {
        int move = trail[index];
        return Hashes.O_TO_MOVE ^ (move == PASS ? 0 : Hashes.stone(index & 1, ByteBoard.x(move), ByteBoard.y(move)));
    }
}
