package io.github.caro4j.engine.internal.eval;

import static io.github.caro4j.engine.internal.eval.Network.EVEN_BYTES;
import static io.github.caro4j.engine.internal.eval.Network.SIGNS;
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
 * <p>A change to a cell pushes a new <em>version</em> of that cell on a stack. Rewinding only has to point each cell
 * back to its earlier version.
 */
final class Accumulator {
    /**
     * The number of words in one version. The first four words are the cell's channels before ReLU, with 128 added to
     * every byte. The next word holds the cell's four windows, 16 bits each. The last word holds the cell in its high
     * half, and the index of its earlier version in its low half.
     */
    private static final int VERSION = WORDS + 2;

    /**
     * The number of words that hold the sums of one position. A sum takes 16 bits, so each word of eight channels needs
     * two words of sums: one for its even channels and one for its odd channels.
     */
    private static final int SUMS = 2 * WORDS;

    private final PatternBoard board;
    private final long[] embeddings;

    /** The stack of versions. The version at index 0 belongs to every cell that has no stone in its windows. */
    long[] versions = new long[512 * VERSION];

    private int size = VERSION;

    /** The index at which each cell's current version starts. */
    final int[] current;

    // The positions up to the ply top have been computed. For each ply, these arrays hold the stamp that identifies the
    // position on the board, the size of the stack of versions before its last move, and its sums.
    private final long[] stamps = new long[PatternBoard.MAX_PLY + 1];
    private final int[] sizes = new int[stamps.length];
    private final long[] sums = new long[SUMS * stamps.length];
    private int top;

    /** What the current move has added to the sums so far, with 128 too much for each new version. */
    private final long[] gains = new long[SUMS];

    /** The board must be at its root, with no move played on it. */
    Accumulator(PatternBoard board, Network network) {
        this.board = board;
        embeddings = network.embeddings;
        current = new int[board.geometry.size];
        Arrays.fill(versions, 0, WORDS, SIGNS);
        for (int cell = 0; cell < current.length; cell++) {
            if (board.marks[cell] != PatternBoard.EMPTY && board.marks[cell] != PatternBoard.WALL) {
                updateAround(cell);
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
        rewind();
        while (top < board.ply()) {
            int move = board.moveAgo(board.ply() - top++);
            stamps[top] = board.stamp(top);
            sizes[top] = size;
            System.arraycopy(sums, SUMS * (top - 1), sums, SUMS * top, SUMS);
            if (move != PatternBoard.NO_CELL) {
                updateAround(move);
            }
        }
    }

    /** Pops the positions that are not on the way to the current position, and undoes their changes. */
    private void rewind() {
        int kept = size;
        for (; top > board.ply() || stamps[top] != board.stamp(top); top--) {
            kept = sizes[top];
        }
        for (int last = size - 1; last >= kept; last -= VERSION) {
            current[(int) (versions[last] >>> 32)] = (int) versions[last];
        }
        size = kept;
    }

    private void updateAround(int stone) {
        if (size + 4 * 9 * VERSION > versions.length) {
            versions = Arrays.copyOf(versions, 2 * versions.length);
        }
        int first = size;
        for (int direction = 0; direction < 4; direction++) {
            updateLine(stone, direction);
        }
        for (int i = 0; i < SUMS; i++) {
            sums[SUMS * top + i] += gains[i] - (size - first) / VERSION * (SIGNS & EVEN_BYTES);
            gains[i] = 0;
        }
    }

    /** Updates the windows of the stone, and of each cell that can see the stone in this direction. */
    private void updateLine(int stone, int direction) {
        long[] versions = this.versions;
        long[] embeddings = this.embeddings;
        long line = board.lineAroundAt(top, stone, direction);
        int before = Windows.seenBefore((int) line >>> 8);
        int after = Windows.seenAfter((int) line >>> 8);
        int step = board.geometry.steps[direction];
        int to = size;
        long[] gains = this.gains;
        line >>>= 8 - 2 * before;
        for (int cell = stone - before * step; cell <= stone + after * step; cell += step) {
            int from = current[cell];
            long windows = versions[from + WORDS];
            int window = Windows.of((int) line);
            int oldWindow = (char) (windows >>> (16 * direction));
            versions[to + WORDS + 1] = (long) cell << 32 | from;
            versions[to + WORDS] = windows ^ (long) (window ^ oldWindow) << (16 * direction);
            current[cell] = to;
            for (int word = 0; word < WORDS; word++) {
                long old = versions[from + word];
                long now = old + embeddings[WORDS * window + word] - embeddings[WORDS * oldWindow + word];
                versions[to + word] = now;
                // Adding 128 to every byte keeps a negative gain from borrowing from the next byte.
                long gain = (relu(now) | SIGNS) - relu(old);
                gains[2 * word] += gain & EVEN_BYTES;
                gains[2 * word + 1] += gain >>> 8 & EVEN_BYTES;
            }
            line >>>= 2;
            to += VERSION;
        }
        size = to;
    }
}
