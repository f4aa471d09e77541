package io.github.caro4j.engine.internal.eval;

import static io.github.caro4j.engine.internal.eval.Network.WORDS;
import static io.github.caro4j.engine.internal.eval.Network.positive;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.Arrays;

/**
 * The network's channels for every cell of a board, and their sums. Only positions that are asked about are worked out:
 * each from the last such position above it, by looking again at the windows around the moves between the two.
 *
 * <p>The loops over a cell's words are written out, since the compiler then keeps them in registers.
 */
final class Channels {
    private static final int WINDOWS_OF_A_MOVE = 4 * 9;

    /** The nine cells around a move, as the low bit of each. */
    private static final int NEIGHBOURS = 0x1_5555;

    /**
     * An entry of the trail is a cell's words as they were, and then one of its windows with the number that it had.
     */
    private static final int ENTRY = WORDS + 1;

    /** Each word of a cell has two of sums, 16 bits each: for its even channels, and for its odd ones. */
    private static final int SUMS = 2 * WORDS;

    private final PatternBoard board;
    private final long[] ofWindows;

    /** By {@code 4 * cell + direction}. */
    private final char[] windows;

    /** Each cell's channels, biased. */
    final long[] cells;

    private long[] trail = new long[16 * WINDOWS_OF_A_MOVE * ENTRY];
    private int trailSize;

    // The positions that are known, from the start down: the ply, the board's stamp, where the trail stood before, and
    // the sums.
    private final int[] plies = new int[PatternBoard.MAX_PLY + 1];
    private final long[] stamps = new long[plies.length];
    private final int[] trailSizes = new int[plies.length];
    private final long[] sums = new long[SUMS * plies.length];
    private int top;

    /** The board must be at its start. */
    Channels(PatternBoard board, Network network) {
        this.board = board;
        ofWindows = network.channels;
        windows = new char[4 * board.geometry.size];
        cells = new long[WORDS * board.geometry.size];
        Arrays.fill(cells, Network.SIGNS);
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            for (int direction = 0; direction < 4; direction++) {
                lookAlong(cell, direction, 0);
            }
            addChanges(0);
            trailSize = 0;
        }
    }

    /** Gives each channel's sum over the cells where it is positive, the mover's channels first. */
    void sumsInto(int[] inputs) {
        for (int word = 0; word < WORDS; word++) {
            int at = SUMS * top + 2 * (word ^ (2 * board.side()));
            for (int lane = 0; lane < 4; lane++) {
                inputs[8 * word + 2 * lane] = (char) (sums[at] >>> (16 * lane));
                inputs[8 * word + 2 * lane + 1] = (char) (sums[at + 1] >>> (16 * lane));
            }
        }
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
        for (int i = trailSize - ENTRY; i >= kept; i -= ENTRY) {
            int slot = (int) (trail[i + WORDS] >>> 16);
            int at = slot & -WORDS;
            windows[slot] = (char) trail[i + WORDS];
            cells[at] = trail[i];
            cells[at + 1] = trail[i + 1];
            cells[at + 2] = trail[i + 2];
            cells[at + 3] = trail[i + 3];
        }
        trailSize = kept;
    }

    private void goOn() {
        int moves = board.ply() - plies[top++];
        plies[top] = board.ply();
        stamps[top] = board.stamp(board.ply());
        trailSizes[top] = trailSize;
        System.arraycopy(sums, SUMS * (top - 1), sums, SUMS * top, SUMS);
        if (trailSize + moves * WINDOWS_OF_A_MOVE * ENTRY > trail.length) {
            trail = Arrays.copyOf(trail, 2 * (trailSize + moves * WINDOWS_OF_A_MOVE * ENTRY));
        }
        for (int ago = 1; ago <= moves; ago++) {
            for (int direction = 0; direction < 4 && board.moveAgo(ago) != PatternBoard.NO_CELL; direction++) {
                lookAlong(board.moveAgo(ago), direction, NEIGHBOURS);
            }
        }
        addChanges(trailSizes[top]);
    }

    /** Brings up to date the windows of a cell, and of the empty ones among these neighbours. */
    private void lookAlong(int middle, int direction, int neighbours) {
        int step = board.geometry.steps[direction];
        long line = board.lineAround(middle, direction);
        int size = trailSize;
        int empty = ~(int) ((line | line >>> 1) >>> 8) & neighbours;
        for (int left = empty | 1 << 8; left != 0; left &= left - 1) {
            int bit = Integer.numberOfTrailingZeros(left);
            int slot = 4 * (middle + ((bit >>> 1) - 4) * step) + direction;
            int window = Windows.of(line >>> bit);
            trail[size + WORDS] = (long) window << 48 | (long) slot << 16 | windows[slot];
            windows[slot] = (char) window;
            size += ENTRY;
        }
        trailSize = size;
    }

    private void addChanges(int from) {
        addChanges(from, 0);
        addChanges(from, 2);
    }

    /** Applies the trail's new windows to one side's two words of their cells, and to the sums. */
    private void addChanges(int from, int word) {
        long[] trail = this.trail;
        long[] cells = this.cells;
        long[] ofWindows = this.ofWindows;
        long firstAll = 0;
        long firstOdd = 0;
        long secondAll = 0;
        long secondOdd = 0;
        for (int i = from; i < trailSize; i += ENTRY) {
            long entry = trail[i + WORDS];
            int at = ((int) (entry >>> 16) & -WORDS) + word;
            int old = WORDS * (char) entry + word;
            int now = WORDS * (int) (entry >>> 48) + word;
            long before = cells[at];
            long after = before + ofWindows[now] - ofWindows[old];
            trail[i + word] = before;
            cells[at] = after;
            long gain = (positive(after) | Network.SIGNS) - positive(before);
            firstAll += gain;
            firstOdd += gain >>> 8 & Network.EVEN_BYTES;
            before = cells[at + 1];
            after = before + ofWindows[now + 1] - ofWindows[old + 1];
            trail[i + word + 1] = before;
            cells[at + 1] = after;
            gain = (positive(after) | Network.SIGNS) - positive(before);
            secondAll += gain;
            secondOdd += gain >>> 8 & Network.EVEN_BYTES;
        }
        long biases = (trailSize - from) / ENTRY * (Network.SIGNS & Network.EVEN_BYTES);
        int at = SUMS * top + 2 * word;
        sums[at] += firstAll - (firstOdd << 8) - biases;
        sums[at + 1] += firstOdd - biases;
        sums[at + 2] += secondAll - (secondOdd << 8) - biases;
        sums[at + 3] += secondOdd - biases;
    }
}
