package io.github.caro4j.engine.internal.eval;

import static io.github.caro4j.engine.internal.eval.Network.WORDS;
import static io.github.caro4j.engine.internal.eval.Network.relu;

import io.github.caro4j.engine.internal.pattern.PatternBoard;
import java.util.Arrays;

/**
 * The first layer of the {@link Network}, updated incrementally as in NNUE. It holds the channels of every cell, and
 * the sum of each channel over the board after ReLU.
 *
 * <p>The updates are lazy. Playing a move costs nothing here. When a position is evaluated, the accumulator rewinds to
 * the nearest evaluated ancestor of that position, and then reads the windows around the moves that were played since.
 *
 * <p>The loops over a cell's four words are unrolled by hand, because the JIT compiler then keeps the words in
 * registers.
 */
final class Accumulator {
    private static final int WINDOWS_OF_A_MOVE = 4 * 9;

    /** A mask for the nine cells of a line that are centred on a move. It has the lower of each cell's two bits. */
    private static final int NEIGHBOURS = 0x1_5555;

    /**
     * The number of words in one entry of the undo log. The first four words are a cell's old channels. The last word
     * holds the new window (bits 48 to 63), its slot in {@link #windows} (bits 16 to 47), and the old window (bits 0 to
     * 15).
     */
    private static final int ENTRY = WORDS + 1;

    /**
     * The number of words that hold the sums of one position. A sum takes 16 bits, so each word of eight channels needs
     * two words of sums: one for its even channels and one for its odd channels.
     */
    private static final int SUMS = 2 * WORDS;

    private final PatternBoard board;
    private final long[] embeddings;

    /** The current window of each cell in each direction, at the slot {@code 4 * cell + direction}. */
    private final char[] windows;

    /** The channels of each cell before ReLU, in four words for each cell. Every byte has 128 added to it. */
    final long[] cells;

    private long[] undoLog = new long[16 * WINDOWS_OF_A_MOVE * ENTRY];
    private int logSize;

    // A stack of the positions whose sums are up to date. The root is at index 0, and the newest is at index top. Each
    // position has its ply, the stamp that identifies it on the board, the size of the undo log before it, and its
    // sums.
    private final int[] plies = new int[PatternBoard.MAX_PLY + 1];
    private final long[] stamps = new long[plies.length];
    private final int[] logSizes = new int[plies.length];
    private final long[] sums = new long[SUMS * plies.length];
    private int top;

    /** The board must be at its root, with no move played on it. */
    Accumulator(PatternBoard board, Network network) {
        this.board = board;
        embeddings = network.embeddings;
        windows = new char[4 * board.geometry.size];
        cells = new long[WORDS * board.geometry.size];
        Arrays.fill(cells, Network.SIGNS);
        for (int cell = board.nextEmpty(0); cell >= 0; cell = board.nextEmpty(cell + 1)) {
            for (int direction = 0; direction < 4; direction++) {
                // A window that sees nothing has the number 0 already. On a large board, most windows are like that.
                if ((board.lineAround(cell, direction) >>> 8 & 3 * NEIGHBOURS) != 0) {
                    logWindows(cell, direction, 0);
                }
            }
            if (logSize > 0) {
                addChanges(0, 0);
                addChanges(0, 2);
                logSize = 0;
            }
        }
    }

    /** Writes the 32 sums into the first inputs of the {@link Head}. The channels of the side to move come first. */
    void sumsInto(int[] inputs) {
        for (int word = 0; word < WORDS; word++) {
            int at = SUMS * top + 2 * (word ^ (2 * board.side()));
            for (int lane = 0; lane < 4; lane++) {
                inputs[8 * word + 2 * lane] = (char) (sums[at] >>> (16 * lane));
                inputs[8 * word + 2 * lane + 1] = (char) (sums[at + 1] >>> (16 * lane));
            }
        }
    }

    /** Brings the channels and the sums up to date with the board's current position. */
    void update() {
        if (stamps[top] != board.stamp(board.ply())) {
            rewind();
            if (plies[top] < board.ply()) {
                advance();
            }
        }
    }

    /** Pops the positions that are not ancestors of the current position, and undoes their changes. */
    private void rewind() {
        int kept = logSize;
        for (; plies[top] > board.ply() || stamps[top] != board.stamp(plies[top]); top--) {
            kept = logSizes[top];
        }
        for (int i = logSize - ENTRY; i >= kept; i -= ENTRY) {
            int slot = (int) (undoLog[i + WORDS] >>> 16);
            int at = slot & -WORDS;
            windows[slot] = (char) undoLog[i + WORDS];
            cells[at] = undoLog[i];
            cells[at + 1] = undoLog[i + 1];
            cells[at + 2] = undoLog[i + 2];
            cells[at + 3] = undoLog[i + 3];
        }
        logSize = kept;
    }

    /** Pushes the current position, which is one or more moves below the top of the stack. */
    private void advance() {
        int moves = board.ply() - plies[top++];
        plies[top] = board.ply();
        stamps[top] = board.stamp(board.ply());
        logSizes[top] = logSize;
        System.arraycopy(sums, SUMS * (top - 1), sums, SUMS * top, SUMS);
        if (logSize + moves * WINDOWS_OF_A_MOVE * ENTRY > undoLog.length) {
            undoLog = Arrays.copyOf(undoLog, 2 * (logSize + moves * WINDOWS_OF_A_MOVE * ENTRY));
        }
        for (int ago = 1; ago <= moves; ago++) {
            for (int direction = 0; direction < 4 && board.moveAgo(ago) != PatternBoard.NO_CELL; direction++) {
                logWindows(board.moveAgo(ago), direction, NEIGHBOURS);
            }
        }
        addChanges(logSizes[top], 0);
        addChanges(logSizes[top], 2);
    }

    /**
     * Reads the new windows of a cell and of its empty neighbours in one direction, and adds an entry for each to the
     * undo log. {@link #addChanges} then updates the channels.
     */
    private void logWindows(int middle, int direction, int neighbours) {
        int step = board.geometry.steps[direction];
        long line = board.lineAround(middle, direction);
        int size = logSize;
        int empty = ~(int) ((line | line >>> 1) >>> 8) & neighbours;
        for (int left = empty | 1 << 8; left != 0; left &= left - 1) {
            int bit = Integer.numberOfTrailingZeros(left);
            int slot = 4 * (middle + ((bit >>> 1) - 4) * step) + direction;
            int window = Windows.of(line >>> bit);
            undoLog[size + WORDS] = (long) window << 48 | (long) slot << 16 | windows[slot];
            windows[slot] = (char) window;
            size += ENTRY;
        }
        logSize = size;
    }

    /** Applies the new log entries to one side's two words in each cell, and to the sums. */
    private void addChanges(int from, int word) {
        long[] undoLog = this.undoLog;
        long[] cells = this.cells;
        long[] embeddings = this.embeddings;
        long firstAll = 0;
        long firstOdd = 0;
        long secondAll = 0;
        long secondOdd = 0;
        for (int i = from; i < logSize; i += ENTRY) {
            long entry = undoLog[i + WORDS];
            int at = ((int) (entry >>> 16) & -WORDS) + word;
            int old = WORDS * (char) entry + word;
            int now = WORDS * (int) (entry >>> 48) + word;
            long before = cells[at];
            long after = before + embeddings[now] - embeddings[old];
            undoLog[i + word] = before;
            cells[at] = after;
            // Adding 128 to every byte keeps a negative difference from borrowing from the next byte.
            long gain = (relu(after) | Network.SIGNS) - relu(before);
            firstAll += gain;
            firstOdd += gain >>> 8 & Network.EVEN_BYTES;
            before = cells[at + 1];
            after = before + embeddings[now + 1] - embeddings[old + 1];
            undoLog[i + word + 1] = before;
            cells[at + 1] = after;
            gain = (relu(after) | Network.SIGNS) - relu(before);
            secondAll += gain;
            secondOdd += gain >>> 8 & Network.EVEN_BYTES;
        }
        // The bytes of "all" have overflowed into each other. Subtracting the odd sums leaves exactly the even sums.
        long biases = (logSize - from) / ENTRY * (Network.SIGNS & Network.EVEN_BYTES);
        int at = SUMS * top + 2 * word;
        sums[at] += firstAll - (firstOdd << 8) - biases;
        sums[at + 1] += firstOdd - biases;
        sums[at + 2] += secondAll - (secondOdd << 8) - biases;
        sums[at + 3] += secondOdd - biases;
    }
}
