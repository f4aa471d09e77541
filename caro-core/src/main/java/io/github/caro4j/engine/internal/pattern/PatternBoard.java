package io.github.caro4j.engine.internal.pattern;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Cell;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.Budget;
import io.github.caro4j.engine.internal.Mixer;
import java.util.Arrays;

/**
 * The board that the searches work on. For each empty cell, it holds the {@link Shape} that a stone of each side would
 * make there in each of the four lines.
 *
 * <p>A move changes only the shapes of the nearby cells in its own four lines. The old shapes are pushed on an undo
 * log, the <em>trail</em>, from which {@link #undo} restores them. This class does not check its arguments, and is not
 * thread-safe.
 */
public final class PatternBoard {
    public static final int EMPTY = 0;
    static final int X = 1;
    public static final int WALL = 3;

    /** Stands for a pass, or for the lack of a move. As a cell, it is a wall far from the board. */
    public static final int NO_CELL = 0;

    public static final int MAX_PLY = 512;

    public final Geometry geometry;
    public final Patterns patterns;

    public final Legality legality;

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
    private final int[] counts = new int[2 * 8];

    /** Two bit sets, X's and then O's, of the cells on which that side would make a four or better. */
    private final long[] fours;

    /**
     * A bit set that holds every {@linkplain #isCandidate candidate}. It may hold other cells too, because undo removes
     * none.
     */
    public final long[] touched;

    /** The number of longs in a bit set of cells. */
    private final int words;

    private int side;
    private int empties;
    private final int emptiesAtStart;
    private long key;

    private int ply;

    /** The moves that have been played, after two entries of {@link #NO_CELL}. */
    private final int[] moves = new int[MAX_PLY + 2];
    // These three arrays are indexed by ply. They hold the values from before that ply's move.
    private final long[] keys = new long[MAX_PLY];
    private final int[] trailSizes = new int[MAX_PLY];
    private final int[] kindTrailSizes = new int[MAX_PLY];

    /** The {@link #stamp} of each ply. */
    private final long[] stamps = new long[MAX_PLY + 1];

    private long visits;

    /** The undo log. Each entry holds a cell in its low half, and the shapes that the cell had in its high half. */
    private final long[] trail;

    /** Has an entry for each entry of the trail. See {@link #change}. */
    private final long[] changes;

    private int trailSize;

    /**
     * A second undo log, of the cells whose kinds changed. It is much shorter than the trail, so restoring the counts
     * from it is cheap.
     */
    private final int[] kindTrail;

    private int kindTrailSize;

    public PatternBoard(Position position) {
        patterns = Patterns.of(position.rules());
        geometry = new Geometry(position.width(), position.height());
        legality = new Legality(this, position);

        marks = new byte[geometry.size];
        lines = new long[geometry.placeCount / 32 + 3];
        shapes = new long[geometry.size];
        words = geometry.size / 64 + 1;
        fours = new long[2 * words];
        touched = new long[words];
        trail = new long[Math.min(MAX_PLY, position.width() * position.height()) * (8 * patterns.reach + 1)];
        changes = new long[trail.length];
        kindTrail = new int[trail.length];
        side = position.sideToMove() == Side.X ? 0 : 1;
        key = side == 0 ? 0 : -1;
        copyMarks(position);
        emptiesAtStart = empties;
        for (int cell = nextEmpty(0); cell >= 0; cell = nextEmpty(cell + 1)) {
            computeShapes(cell);
        }
    }

    /**
     * Returns a board for a search that has this budget.
     *
     * @throws IllegalArgumentException if the game is over
     */
    public static PatternBoard forSearch(Board board, Budget budget) {
        if (requireNonNull(board, "board is null").isOver()) {
            throw new IllegalArgumentException("there is nothing to search: the game is over ("
                    + board.outcome().get() + ")");
        }
        PatternBoard state = new PatternBoard(board);
        state.legality.spendFrom(budget);
        return state;
    }

    @SuppressWarnings("EnumOrdinal") // Mark is closed, and the constants here follow it.
    private void copyMarks(Position position) {
        Arrays.fill(marks, (byte) WALL);
        Arrays.fill(lines, -1L);
        for (int y = 0; y < geometry.height; y++) {
            for (int x = 0; x < geometry.width; x++) {
                int mark = position.at(x, y).ordinal();
                flip(geometry.cell(x, y), WALL ^ mark);
                empties += mark == EMPTY ? 1 : 0;
                key ^= mark == EMPTY ? 0 : keyOf(geometry.cell(x, y), mark);
            }
        }
    }

    private void computeShapes(int cell) {
        int all = 0;
        for (int direction = 0; direction < 4; direction++) {
            all |= shapesIn(lineFrom(geometry.places[4 * cell + direction] - patterns.reach)) << (4 * direction);
        }
        setShapes(cell, 0, all);
        trailSize = 0;
        kindTrailSize = 0;
        touched[cell >>> 6] |= isCandidate(cell) ? 1L << cell : 0;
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
    private void flip(int cell, int mark) {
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

    /** Plays a stone for the side to move. The cell must be empty and legal. */
    public void play(int cell) {
        push(cell);
        key = keyAfter(cell);
        flip(cell, side + 1);
        side ^= 1;
        empties--;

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

    public void pass() {
        push(NO_CELL);
        key = ~key;
        side ^= 1;
    }

    private void push(int cell) {
        keys[ply] = key;
        trailSizes[ply] = trailSize;
        kindTrailSizes[ply] = kindTrailSize;
        moves[ply++ + 2] = cell;
        stamps[ply] = ++visits;
    }

    public void undo() {
        int cell = moves[--ply + 2];
        side ^= 1;
        key = keys[ply];
        if (cell != NO_CELL) {
            flip(cell, side + 1);
            empties++;
            unwind(trailSizes[ply], kindTrailSizes[ply]);
        }
    }

    public void undoTo(int earlierPly) {
        while (ply > earlierPly) {
            undo();
        }
    }

    /**
     * Restores the shapes, the newest change first. The order matters on a narrow board, where two lines can wrap round
     * to the same cell.
     */
    private void unwind(int start, int kindStart) {
        for (int i = trailSize - 1; i >= start; i--) {
            shapes[(int) trail[i]] = changes[i] << 32 | trail[i] >>> 32;
        }
        for (int i = kindStart; i < kindTrailSize; i++) {
            changeKinds(kindTrail[i] >>> 12, (kindTrail[i] >>> 6) & 63, kindTrail[i] & 63);
        }
        trailSize = start;
        kindTrailSize = kindStart;
    }

    /** Returns the Zobrist key of the marks and the side to move. It leaves out the rules and the board's size. */
    public long key() {
        return key;
    }

    public long keyAfter(int cell) {
        return ~key ^ keyOf(cell, side + 1);
    }

    private static long keyOf(int cell, int mark) {
        return Mixer.mix(4L * cell + mark);
    }

    public int side() {
        return side;
    }

    public int ply() {
        return ply;
    }

    public int stonesPlayed() {
        return emptiesAtStart - empties;
    }

    public int empties() {
        return empties;
    }

    /** Returns an earlier move, where 1 is the last. The two moves before the first are {@link #NO_CELL}. */
    public int moveAgo(int plies) {
        return moves[ply + 2 - plies];
    }

    public int shapes(int who, int cell) {
        return (char) (shapes[cell] >>> (16 * who));
    }

    public int combination(int who, int cell) {
        return (char) (shapes[cell] >>> (32 + 16 * who));
    }

    /**
     * Returns a number that identifies the position at a ply of the current line. Each move gets a new stamp, and the
     * start has the stamp 0.
     *
     * <p>A class that updates itself lazily remembers the stamps of the positions that it has seen. Where a stamp is
     * still the same, its data for that ply is still valid.
     */
    public long stamp(int atPly) {
        return stamps[atPly];
    }

    /** Returns the number of {@linkplain #change changes} that lead from the start to this ply. */
    public int changesUpTo(int atPly) {
        return atPly == ply ? trailSize : trailSizes[atPly];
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
        int word = Math.max(from >>> 6, geometry.firstWord);
        long rest = fours[who * words + word] & (word == from >>> 6 ? -1L << from : -1L);
        while (rest == 0) {
            if (++word > geometry.lastWord) {
                return -1;
            }
            rest = fours[who * words + word];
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

    public int indexOf(Cell cell) {
        return geometry.cell(cell.x(), cell.y());
    }

    public Cell cellAt(int cell) {
        return new Cell(geometry.x(cell), geometry.y(cell));
    }

    public static Side sideOf(int who) {
        return who == 0 ? Side.X : Side.O;
    }
}
