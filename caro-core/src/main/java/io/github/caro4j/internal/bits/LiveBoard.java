package io.github.caro4j.internal.bits;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stones that are played and taken back in place, with the verdict on the last one. It trusts its caller.
 *
 * <p>A move writes as little as it can, and only primitives: storing a reference costs a garbage collector barrier. The
 * candidates and the hash cover the first moves only, and catch up when asked to, so a loop that never asks never pays.
 */
public final class LiveBoard implements Marks {
    private static final int PASS = -1;

    private static final int SPARE_PASSES = 64;

    private final Layout layout;

    // A ByteBoard, a RunFilter, and what a move needs of the layout: each is one load away.
    private final byte[] marks;
    private final long[] filter;
    private final int height;
    private final long shortRuns;

    private final Candidates candidates;
    private final int emptiesAtStart;

    /** Plies count from 1 if O moves first, so that X moves at the even ones. */
    private final int firstPly;

    private int ply;
    private int passes;

    /** The height, or 0 once the game is won, so that one test rules out both kinds of move. */
    private int openRows;

    /** The cell of each ply. */
    private int[] trail;

    /** The row of the filter that each ply changed, as it was before. */
    private long[] rowsBefore;

    private int candidatePlies;
    private long hash;

    /** Never ahead of the candidates. */
    private int hashedPlies;

    public LiveBoard(Layout layout, Bitboards start, int empties, int side, boolean won, long hash) {
        this.layout = layout;
        this.hash = hash;
        marks = ByteBoard.empty(layout);
        filter = RunFilter.empty(layout);
        height = layout.height;
        shortRuns = layout.shortRuns;
        openRows = won ? 0 : height;
        candidates = new Candidates(layout);
        start.marked().forEach(marked -> setUp((char) marked, Marks.mark(marked)));
        emptiesAtStart = empties;
        trail = new int[side + emptiesAtStart + SPARE_PASSES];
        rowsBefore = new long[trail.length];
        firstPly = side;
        ply = side;
        candidatePlies = side;
        hashedPlies = side;
    }

    private void setUp(int cell, int mark) {
        ByteBoard.put(marks, cell, mark);
        candidates.flip(cell, mark);
        if (mark != WALL) {
            RunFilter.add(filter, mark - 1, Marks.x(cell), Marks.y(cell));
        }
    }

    @Override
    public int at(int x, int y) {
        return ByteBoard.covers(height, x, y) ? ByteBoard.at(marks, Marks.cell(x, y)) : WALL;
    }

    /** Whether nobody has won, and the cell is on the board and empty. */
    public boolean isOpen(int x, int y) {
        return ByteBoard.covers(openRows, x, y) && ByteBoard.at(marks, Marks.cell(x, y)) == EMPTY;
    }

    /** A bit for each {@link Direction} in which a stone on the cell may be in a run that is long enough to win. */
    public int longLines(int side, int x, int y) {
        return (RunFilter.fives(filter, side, x, y) | shortRuns) == 0
                ? 0
                : RunFilter.longLines(filter, layout.table.shortest, side, x, y);
    }

    /** False only if a stone on the empty cell is sure to be no foul. */
    public boolean mayBeFoul(int side, int x, int y) {
        return RunFilter.mayBeFoul(filter, layout.width, side, x, y);
    }

    public void play(int x, int y) {
        int now = ply++;
        int side = now & 1;
        int cell = Marks.cell(x, y);
        ByteBoard.put(marks, cell, side + 1);
        long runs = RunFilter.fives(filter, side, x, y) | shortRuns;
        rowsBefore[now] = RunFilter.add(filter, side, x, y);
        trail[now] = cell;
        if (runs != 0 && (RunFilter.decides(layout) || lastMoveWins())) {
            openRows = 0;
        }
    }

    /** It takes no arguments so that the fast path need not keep them in registers. */
    private boolean lastMoveWins() {
        int cell = trail[ply - 1];
        int side = side() ^ 1;
        int lines = RunFilter.longLines(filter, layout.table.shortest, side, Marks.x(cell), Marks.y(cell));
        return Runs.winningLine(layout.table, this, side, Marks.x(cell), Marks.y(cell), lines) != null;
    }

    public void pass() {
        if (ply + emptiesAtStart - stonesPlayed() == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trail.length);
            rowsBefore = Arrays.copyOf(rowsBefore, trail.length);
        }
        trail[ply++] = PASS;
        passes++;
    }

    public boolean canUndo() {
        return ply != firstPly;
    }

    /** False if there is nothing to take back. */
    public boolean undo() {
        int last = ply - 1;
        if (last < candidatePlies) {
            if (!canUndo()) {
                return false;
            }
            flipCandidate(--candidatePlies);
            if (last < hashedPlies) {
                hash ^= hashOfMove(--hashedPlies);
            }
        }
        ply = last;
        int move = trail[last];
        openRows = height;
        if (move == PASS) {
            passes--;
        } else {
            ByteBoard.put(marks, move, EMPTY);
            RunFilter.restore(filter, last & 1, move, rowsBefore[last]);
        }
        return true;
    }

    public int side() {
        return ply & 1;
    }

    public boolean isWon() {
        return openRows == 0;
    }

    public int stonesPlayed() {
        return ply - firstPly - passes;
    }

    /** Each as a {@link Marks#marked} cell. */
    public int[] stones() {
        int[] stones = new int[stonesPlayed()];
        for (int at = firstPly, count = 0; at < ply; at++) {
            if (trail[at] != PASS) {
                stones[count++] = stoneOfPly(at);
            }
        }
        return stones;
    }

    /** One of those, with no allocation. */
    public int stone(int index) {
        int at = firstPly;
        for (int left = index; left > 0 || trail[at] == PASS; at++) {
            left -= trail[at] == PASS ? 0 : 1;
        }
        return stoneOfPly(at);
    }

    private int stoneOfPly(int at) {
        return Marks.marked(trail[at], (at & 1) + 1);
    }

    /** Without a filter, every empty cell is legal. */
    public int listCandidates(int radius, Candidates.@Nullable Filter legal, int[] into) {
        updateCandidates();
        return candidates.list(radius, legal, into);
    }

    private void updateCandidates() {
        while (candidatePlies < ply) {
            flipCandidate(candidatePlies++);
        }
    }

    private void flipCandidate(int index) {
        if (trail[index] != PASS) {
            candidates.flip(trail[index], (index & 1) + 1);
        }
    }

    public long hash() {
        updateCandidates();
        while (hashedPlies < ply) {
            hash ^= hashOfMove(hashedPlies++);
        }
        return hash;
    }

    private long hashOfMove(int index) {
        int move = trail[index];
        return Hashes.O_TO_MOVE ^ (move == PASS ? 0 : Hashes.stone(index & 1, Marks.x(move), Marks.y(move)));
    }
}
