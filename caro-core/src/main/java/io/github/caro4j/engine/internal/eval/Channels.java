package io.github.caro4j.engine.internal.eval;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.Arrays;

/**
 * The network's channels for every cell of a board, and their sums. Only positions that are asked about are worked out:
 * each from the last such position above it, by looking again at the windows around the moves between the two.
 *
 * <p>Channels are 16 bits each, four to a word: two words for X, and then two for O. The loops over them are written out,
 * since the compiler then keeps them in registers.
 */
final class Channels {
    static final int WORDS = 4;

    /** Added to each channel, so that none borrows from the next and its top bit says whether it is positive. */
    private static final long BIAS = 0x8000_8000_8000_8000L;

    private static final int WINDOWS_OF_A_MOVE = 4 * 9;

    /** The nine cells around a move, as the low bit of each. */
    private static final int NEIGHBOURS = 0x1_5555;

    private final PatternBoard board;
    private final long[] ofWindows;

    /** By {@code 4 * cell + direction}. */
    private final char[] windows;

    /** Each cell's channels, biased. */
    private final long[] cells;

    /** Each changed window with the number that it had, and beside it the cell's channels as they were. */
    private int[] trail = new int[16 * WINDOWS_OF_A_MOVE];

    private long[] oldCells = new long[WORDS * trail.length];
    private int trailSize;

    // The positions that are known, from the start down: the ply, the board's stamp, where the trail stood before, and
    // the sums.
    private final int[] plies = new int[PatternBoard.MAX_PLY + 1];
    private final long[] stamps = new long[plies.length];
    private final int[] trailSizes = new int[plies.length];
    private final long[] sums = new long[WORDS * plies.length];
    private int top;

    /** The board must be at its start. */
    Channels(PatternBoard board, long[] ofWindows) {
        this.board = board;
        this.ofWindows = ofWindows;
        windows = new char[4 * board.geometry.size];
        cells = new long[WORDS * board.geometry.size];
        Arrays.fill(cells, BIAS);
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            for (int direction = 0; direction < 4; direction++) {
                lookAlong(cell, direction, 0);
            }
            trailSize = 0;
        }
    }

    /** The positive channels of all cells. On the boards that the network plays, each sum fits its 16 bits. */
    long sum(int word) {
        return sums[WORDS * top + word];
    }

    long ofCell(int cell, int word) {
        return positive(cells[WORDS * cell + word]);
    }

    void catchUp() {
        if (stamps[top] != board.stamp(board.ply())) {
            goBack();
            if (plies[top] < board.ply()) {
                goOn();
            }
        }
    }

    private void goBack() {
        int kept = trailSize;
        for (; plies[top] > board.ply() || stamps[top] != board.stamp(plies[top]); top--) {
            kept = trailSizes[top];
        }
        for (int i = trailSize - 1; i >= kept; i--) {
            int slot = trail[i] >>> 16;
            int at = slot & -WORDS;
            windows[slot] = (char) trail[i];
            cells[at] = oldCells[WORDS * i];
            cells[at + 1] = oldCells[WORDS * i + 1];
            cells[at + 2] = oldCells[WORDS * i + 2];
            cells[at + 3] = oldCells[WORDS * i + 3];
        }
        trailSize = kept;
    }

    private void goOn() {
        int moves = board.ply() - plies[top++];
        plies[top] = board.ply();
        stamps[top] = board.stamp(board.ply());
        trailSizes[top] = trailSize;
        for (int word = WORDS * top; word < WORDS * (top + 1); word++) {
            sums[word] = sums[word - WORDS];
        }
        if (trailSize + moves * WINDOWS_OF_A_MOVE > trail.length) {
            trail = Arrays.copyOf(trail, 2 * (trailSize + moves * WINDOWS_OF_A_MOVE));
            oldCells = Arrays.copyOf(oldCells, WORDS * trail.length);
        }
        for (int ago = 1; ago <= moves; ago++) {
            for (int direction = 0; direction < 4 && board.moveAgo(ago) != PatternBoard.NO_CELL; direction++) {
                lookAlong(board.moveAgo(ago), direction, NEIGHBOURS);
            }
        }
    }

    /** Brings up to date the windows of a cell, and of the empty ones among these neighbours. */
    private void lookAlong(int middle, int direction, int neighbours) {
        int step = board.geometry.steps[direction];
        long line = board.lineAround(middle, direction);
        long sum0 = 0;
        long sum1 = 0;
        long sum2 = 0;
        long sum3 = 0;
        int size = trailSize;
        int empty = ~(int) ((line | line >>> 1) >>> 8) & neighbours;
        for (int left = empty | 1 << 8; left != 0; left &= left - 1) {
            int bit = Integer.numberOfTrailingZeros(left);
            int at = WORDS * (middle + ((bit >>> 1) - 4) * step);
            int old = WORDS * windows[at + direction];
            int window = Windows.of(line >>> bit);
            int now = WORDS * window;
            trail[size] = (at + direction) << 16 | old / WORDS;
            windows[at + direction] = (char) window;
            int saved = WORDS * size++;
            sum0 += change(at, saved, ofWindows[now] - ofWindows[old]);
            sum1 += change(at + 1, saved + 1, ofWindows[now + 1] - ofWindows[old + 1]);
            sum2 += change(at + 2, saved + 2, ofWindows[now + 2] - ofWindows[old + 2]);
            sum3 += change(at + 3, saved + 3, ofWindows[now + 3] - ofWindows[old + 3]);
        }
        trailSize = size;
        sums[WORDS * top] += sum0;
        sums[WORDS * top + 1] += sum1;
        sums[WORDS * top + 2] += sum2;
        sums[WORDS * top + 3] += sum3;
    }

    /** Returns the change in the word's positive channels. */
    private long change(int at, int saved, long difference) {
        long before = cells[at];
        oldCells[saved] = before;
        cells[at] = before + difference;
        return positive(before + difference) - positive(before);
    }

    /** Takes the bias off four channels, and makes the negative ones 0. */
    private static long positive(long biased) {
        long signs = biased & BIAS;
        return biased & (signs - (signs >>> 15));
    }
}
