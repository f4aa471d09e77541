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
 * The state that every search shares: for each empty cell, the shapes that each side would make there, and the cells
 * that make fours. Play and undo update it in place and allocate nothing. It trusts its caller, and belongs to one
 * thread.
 */
public final class PatternBoard {
    public static final int EMPTY = 0;
    static final int X = 1;
    public static final int WALL = 3;

    /** Stands for a pass, and for a move before the first. It is a wall far from the board. */
    public static final int NO_CELL = 0;

    public static final int MAX_PLY = 512;

    public final Geometry geometry;
    public final Patterns patterns;

    public final Legality legality;

    /** By cell: empty, a side plus one, or a wall. */
    public final byte[] marks;

    /** The marks again, two bits each, line after line in each direction. */
    private final long[] lines;

    /**
     * By cell, from the low bits up: X's and O's shapes, and their {@link Combination}s. Zero unless the cell is empty.
     */
    private final long[] shapes;

    private final int[] counts = new int[2 * 8];

    /** For each side in turn, the set of cells whose kind is a four or better. */
    private final long[] fours;

    /** A set with every cell that has a two or better for either side. Undo leaves it as it is. */
    public final long[] touched;

    private final int words;
    private int side;
    private int empties;
    private final int emptiesAtStart;
    private long key;

    private int ply;
    private final int[] moves = new int[MAX_PLY + 2];
    // By ply: the key, and the sizes of the trails, before its move.
    private final long[] keys = new long[MAX_PLY];
    private final int[] trailSizes = new int[MAX_PLY];
    private final int[] kindTrailSizes = new int[MAX_PLY];

    /** By ply: a number that no other visit to that ply has had. */
    private final long[] stamps = new long[MAX_PLY + 1];

    private long visits;

    /** Each changed cell with the shapes that it had. */
    private final long[] trail;

    /** For each entry of the trail: X's and O's {@link Combination} before, and in the high half after. */
    private final long[] changes;

    private int trailSize;

    /** Each cell whose kinds changed, with the kinds before and after. Few do, which makes undo cheap. */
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
     * The state for a search, whose budget the questions about restrictions are charged to. Throws if the game is over.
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

    /** Whether either side would make a two or better. A weaker shape has neither of its two high bits. */
    public boolean isCandidate(int cell) {
        return candidateMask(cell) != 0;
    }

    /** All ones for a candidate and otherwise 0, with no branch to mispredict. */
    public long candidateMask(int cell) {
        return -(shapes[cell] & 0xCCCC_CCCCL) >> 63;
    }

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

    /** The marks of 17 cells in a line with this one in the middle, two bits each. The higher bits mean nothing. */
    public long lineAround(int cell, int direction) {
        return lineFrom(geometry.places[4 * cell + direction] - 8);
    }

    /** The shapes, in the first direction's bits, of the cell that is the reach's length into the line. */
    private int shapesIn(long line) {
        int bits = 2 * patterns.reach;
        int half = (1 << bits) - 1;
        int both = patterns.shapes[((int) line & half) | ((int) (line >>> 2) & (half << bits))] & 0xFF;
        return (both | both << 12) & 0x000F_000F;
    }

    /** The cell must be empty, and legal for the side to move. */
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
        // An entry that records no change is written over, which is cheaper than a branch.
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

    /** X's kind is in the low three bits, and O's in the next three. */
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

    public void playOrPass(int move) {
        if (move == NO_CELL) {
            pass();
        } else {
            play(move);
        }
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

    /** Newest first, since on a narrow board two lines can run past a wall to the same cell. */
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

    /** A hash of the marks and the side to move, for boards of one size. */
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

    /** 1 is the last move; 2 is the furthest back that can be asked for at the start. */
    public int moveAgo(int plies) {
        return moves[ply + 2 - plies];
    }

    public int shapes(int who, int cell) {
        return (char) (shapes[cell] >>> (16 * who));
    }

    public int combination(int who, int cell) {
        return (char) (shapes[cell] >>> (32 + 16 * who));
    }

    /** Lets what follows the board lazily see which plies it has in common with it still. The start's is 0. */
    public long stamp(int atPly) {
        return stamps[atPly];
    }

    /** How many changes of a cell's shapes lead to this ply. */
    public int changesUpTo(int atPly) {
        return atPly == ply ? trailSize : trailSizes[atPly];
    }

    /** X's and O's {@link Combination} before the nth change, and after it, from the low bits up. */
    public long change(int n) {
        return changes[n];
    }

    public int kind(int who, int cell) {
        return combination(who, cell) & Combination.KIND;
    }

    /** How many cells are of this kind, which is not the quiet one. */
    public int count(int who, int kind) {
        return counts[8 * who + kind];
    }

    /** The first cell from {@code from} on where the side may make a four or better, or -1. */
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

    /** Any number may be asked about, as a table's move for another position with the same key may be. */
    public boolean isEmpty(int cell) {
        return cell < marks.length && marks[cell] == EMPTY;
    }

    /** The first empty cell from {@code from} on, or -1. */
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
