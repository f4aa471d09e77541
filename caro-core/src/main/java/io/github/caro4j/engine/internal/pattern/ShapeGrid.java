package io.github.caro4j.engine.internal.pattern;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds, for each empty cell, the {@link Shape} that a stone of each side would make there in each of the four lines.
 *
 * <p>A stone changes only the shapes of the nearby cells in its own four lines. The old shapes are pushed on an undo
 * log, the <em>trail</em>, from which {@link #unwind} restores them.
 *
 * <p>The shapes of an empty board are computed once. That grid is never changed, and every {@link PatternBoard} starts
 * as a copy of it.
 */
public class ShapeGrid {
    public static final int EMPTY = 0;
    static final int X = 1;
    public static final int WALL = 3;

    /** A stone changes its own cell, and at most five cells each way in four lines. */
    private static final int MOST_CHANGES_OF_A_MOVE = 1 + 4 * 2 * 5;

    public final Geometry geometry;
    public final Patterns patterns;

    /** The grid of the empty board that this grid was copied from, or this grid itself. */
    private final ShapeGrid empty;

    /** An unused copy of the empty board's shapes, which {@link #recycle} leaves for the next board of this size. */
    private final AtomicReference<long @Nullable []> spare = new AtomicReference<>();

    /** The mark of each cell: {@link #EMPTY}, {@link #WALL}, or {@code side + 1} for a stone. */
    public final byte[] marks;

    /**
     * A second copy of the marks, two bits each, in the order of {@link Geometry#places}. One read gives a cell's
     * neighbours in a line.
     */
    private final long[] lines;

    /**
     * Four fields of 16 bits for each cell. From the low bits up, they are X's shapes, O's shapes, X's
     * {@link Combination} and O's. The entry is 0 unless the cell is empty.
     */
    private final long[] shapes;

    /** The number of cells of each {@link Kind}, at the index {@code 8 * side + kind}. */
    private final int[] counts;

    /** Two bit sets, X's and then O's, of the cells on which that side would make a four or better. */
    private final long[] fours;

    /**
     * A bit set that holds every {@linkplain #isCandidate candidate}, and every other empty cell whose shapes differ
     * between the sides. It may hold more cells, because undo removes none.
     */
    public final long[] touched;

    // Only the words from firstWord to lastWord of a bit set have ever held a cell. On a large board they are few.
    public int firstWord;
    public int lastWord;

    /** The number of longs in a bit set of cells. */
    private final int words;

    /** The undo log. Each entry holds a cell in its low half, and the shapes that the cell had in its high half. */
    private long[] trail = {};

    /** Has an entry for each entry of the trail. See {@link #change}. */
    private long[] changes = {};

    int trailSize;

    /**
     * A second undo log, of the cells whose kinds changed. It is much shorter than the trail, so restoring the counts
     * from it is cheap.
     */
    private int[] kindTrail = {};

    int kindTrailSize;

    /** Computes the grid of an empty board. */
    ShapeGrid(Patterns patterns, int width, int height) {
        this.patterns = patterns;
        empty = this;
        geometry = new Geometry(width, height);
        marks = new byte[geometry.size];
        lines = new long[geometry.placeCount / 32 + 3];
        shapes = new long[geometry.size];
        counts = new int[2 * 8];
        words = geometry.size / 64 + 1;
        fours = new long[2 * words];
        touched = new long[words];
        firstWord = words - 1;
        Arrays.fill(marks, (byte) WALL);
        Arrays.fill(lines, -1L);
        for (int i = 0; i < width * height; i++) {
            flip(geometry.cell(i % width, i / width), WALL);
        }
        reserve(1);
        for (int cell = nextEmpty(0); cell >= 0; cell = nextEmpty(cell + 1)) {
            int all = 0;
            for (int direction = 0; direction < 4; direction++) {
                all |= shapesIn(lineFrom(geometry.places[4 * cell + direction] - patterns.reach)) << (4 * direction);
            }
            setShapes(cell, 0, all);
            clearTrail();
            if (isCandidate(cell) || shapes(0, cell) != shapes(1, cell)) {
                touched[cell >>> 6] |= 1L << cell;
                include(cell, cell);
            }
        }
    }

    /** Copies the grid of an empty board. */
    ShapeGrid(ShapeGrid empty) {
        this.empty = empty;
        patterns = empty.patterns;
        geometry = empty.geometry;
        marks = empty.marks.clone();
        lines = empty.lines.clone();
        long[] recycled = empty.spare.getAndSet(null);
        shapes = recycled != null ? recycled : empty.shapes.clone();
        counts = empty.counts.clone();
        words = empty.words;
        fours = empty.fours.clone();
        touched = empty.touched.clone();
        firstWord = empty.firstWord;
        lastWord = empty.lastWord;
    }

    /**
     * Hands this grid's largest array on to the next board of the same size and rule. On 128x128, allocating that array
     * takes longer than an evaluation does. Calling this method is optional, but the grid must not be used afterwards.
     */
    public void recycle() {
        int from = firstWord * Long.SIZE;
        int to = Math.min(shapes.length, (lastWord + 1) * Long.SIZE);
        System.arraycopy(empty.shapes, from, shapes, from, Math.max(0, to - from));
        empty.spare.set(shapes);
    }

    /** Makes room on the trail for this many more moves, so that playing them allocates nothing. */
    public final void reserve(int moves) {
        int needed = trailSize + moves * MOST_CHANGES_OF_A_MOVE;
        if (needed > trail.length) {
            trail = Arrays.copyOf(trail, Math.max(needed, 2 * trail.length));
            changes = Arrays.copyOf(changes, trail.length);
            kindTrail = Arrays.copyOf(kindTrail, trail.length);
        }
    }

    final void clearTrail() {
        trailSize = 0;
        kindTrailSize = 0;
    }

    private void include(int firstCell, int lastCell) {
        firstWord = Math.min(firstWord, firstCell >>> 6);
        lastWord = Math.max(lastWord, lastCell >>> 6);
    }

    /**
     * Returns whether the cell is a <em>candidate</em>: a stone of one side or the other would make a two or better
     * there.
     */
    public boolean isCandidate(int cell) {
        return candidateMask(cell) != 0;
    }

    /**
     * Returns -1 for a candidate and otherwise 0, without a branch. A shape is a two or better if one of its two high
     * bits is set.
     */
    public long candidateMask(int cell) {
        return -(shapes[cell] & 0xCCCC_CCCCL) >> 63;
    }

    /** XORs the mark into the cell, which places it on an empty cell or removes it. */
    final void flip(int cell, int mark) {
        marks[cell] ^= (byte) mark;
        for (int direction = 0; direction < 4; direction++) {
            int place = geometry.places[4 * cell + direction];
            lines[place >>> 5] ^= (long) mark << (2 * place);
        }
    }

    private long lineFrom(int place) {
        return lines[place >>> 5] >>> (2 * place) | lines[(place >>> 5) + 1] << 1 << ~(2 * place);
    }

    /**
     * Returns the marks of 17 cells in a line, two bits each, with this cell in the middle. The higher bits have no
     * meaning.
     */
    public long lineAround(int cell, int direction) {
        return lineFrom(geometry.places[4 * cell + direction] - 8);
    }

    /**
     * Looks up both sides' shapes for the cell that is {@code reach} cells into the line. The result has them in the
     * bits of direction 0.
     */
    private int shapesIn(long line) {
        int bits = 2 * patterns.reach;
        int half = (1 << bits) - 1;
        int both = patterns.shapes[((int) line & half) | ((int) (line >>> 2) & (half << bits))] & 0xFF;
        return (both | both << 12) & 0x000F_000F;
    }

    /** Updates the shapes after a mark has been placed on the cell. */
    final void updateAround(int cell) {
        reserve(1);
        int furthest = patterns.reach * geometry.steps[2];
        include(cell - furthest, cell + furthest);
        setShapes(cell, shapes[cell], 0);
        for (int direction = 0; direction < 4; direction++) {
            updateLine(cell, direction);
        }
    }

    /** Looks up the shapes again for each empty cell within reach of this cell in one line. */
    private void updateLine(int cell, int direction) {
        int reach = patterns.reach;
        int step = geometry.steps[direction];
        int first = cell - reach * step;
        int shift = 4 * direction;
        long line = lineFrom(geometry.places[4 * cell + direction] - 2 * reach);
        long taken = (line | line >>> 1) >>> (2 * reach);
        for (int empty = ~(int) taken & 0x5555_5555 & ((4 << (4 * reach)) - 1); empty != 0; empty &= empty - 1) {
            int bit = Integer.numberOfTrailingZeros(empty);
            int neighbour = first + (bit >>> 1) * step;
            long before = shapes[neighbour];
            touched[neighbour >>> 6] |= 1L << neighbour;
            setShapes(neighbour, before, ((int) before & ~(0x000F_000F << shift)) | shapesIn(line >>> bit) << shift);
        }
    }

    private void setShapes(int cell, long before, int after) {
        int old = (int) (before >>> 32);
        int now = Combination.of(after) | Combination.of(after >>> 16) << 16;
        shapes[cell] = (long) now << 32 | Integer.toUnsignedLong(after);
        trail[trailSize] = before << 32 | cell;
        changes[trailSize] = (long) now << 32 | before >>> 32;
        // The trail grows only if the shapes changed. Writing every entry and keeping some is faster than a branch.
        int changed = (int) before ^ after;
        trailSize += (changed | -changed) >>> 31;
        if (((old ^ now) & Combination.KIND * 0x1_0001) != 0) {
            kindTrail[kindTrailSize++] = cell << 12 | kinds(now) << 6 | kinds(old);
            changeKinds(cell, kinds(old), kinds(now));
        }
    }

    private static int kinds(int combinations) {
        return (combinations & Combination.KIND) | ((combinations >>> 16) & Combination.KIND) << 3;
    }

    /**
     * Updates the counts and the sets of fours. In both arguments X's kind is in the low three bits, and O's in the
     * next three. The method only swaps the two states, so undo can call it in any order.
     */
    private void changeKinds(int cell, int before, int after) {
        int oldX = before & Combination.KIND;
        int newX = after & Combination.KIND;
        int oldO = before >>> 3;
        int newO = after >>> 3;
        counts[oldX]--;
        counts[newX]++;
        counts[8 + oldO]--;
        counts[8 + newO]++;
        fours[cell >>> 6] ^= (long) (((oldX - Kind.BARE_FOUR) ^ (newX - Kind.BARE_FOUR)) >>> 31) << cell;
        fours[words + (cell >>> 6)] ^= (long) (((oldO - Kind.BARE_FOUR) ^ (newO - Kind.BARE_FOUR)) >>> 31) << cell;
    }

    /**
     * Restores the shapes, the newest change first. The order matters on a narrow board, where two lines can wrap round
     * to the same cell.
     */
    final void unwind(int start, int kindStart) {
        for (int i = trailSize - 1; i >= start; i--) {
            shapes[(int) trail[i]] = changes[i] << 32 | trail[i] >>> 32;
        }
        for (int i = kindStart; i < kindTrailSize; i++) {
            changeKinds(kindTrail[i] >>> 12, (kindTrail[i] >>> 6) & 63, kindTrail[i] & 63);
        }
        trailSize = start;
        kindTrailSize = kindStart;
    }

    public int shapes(int who, int cell) {
        return (char) (shapes[cell] >>> (16 * who));
    }

    public int combination(int who, int cell) {
        return (char) (shapes[cell] >>> (32 + 16 * who));
    }

    /**
     * Returns the nth change of a cell's shapes, as four {@link Combination}s. From the low bits up, they are X's and
     * O's before the change, and X's and O's after it.
     */
    public long change(int n) {
        return changes[n];
    }

    public int kind(int who, int cell) {
        return combination(who, cell) & Combination.KIND;
    }

    /** Returns the number of cells that have this {@link Kind} for the side. {@code QUIET} cells are not counted. */
    public int count(int who, int kind) {
        return counts[8 * who + kind];
    }

    /** Returns the first cell from {@code from} on where the tables show a four or better for the side, or -1. */
    public int nextFour(int who, int from) {
        return next(fours, who * words, from);
    }

    /** Returns the first cell of {@link #touched} from {@code from} on, or -1. */
    public int nextTouched(int from) {
        return next(touched, 0, from);
    }

    private int next(long[] set, int offset, int from) {
        int word = Math.max(from >>> 6, firstWord);
        long rest = set[offset + word] & (word == from >>> 6 ? -1L << from : -1L);
        while (rest == 0) {
            if (++word > lastWord) {
                return -1;
            }
            rest = set[offset + word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }

    /**
     * Returns whether the cell is empty. The number may be off the board, as a move from the transposition table is
     * after a key collision.
     */
    public boolean isEmpty(int cell) {
        return cell < marks.length && marks[cell] == EMPTY;
    }

    /** Returns the first empty cell from {@code from} on, or -1. */
    public int nextEmpty(int from) {
        for (int cell = from; cell < marks.length; cell++) {
            if (marks[cell] == EMPTY) {
                return cell;
            }
        }
        return -1;
    }
}
