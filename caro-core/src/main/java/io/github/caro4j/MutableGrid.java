package io.github.caro4j;

import io.github.caro4j.internal.bits.Bitboards;
import io.github.caro4j.internal.bits.Candidates;
import io.github.caro4j.internal.bits.CellSet;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Hashes;
import io.github.caro4j.internal.bits.Layout;
import io.github.caro4j.internal.bits.Marks;
import io.github.caro4j.internal.bits.RunFilter;
import io.github.caro4j.internal.bits.SymmetricHash;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link MutableBoard}, which checks the arguments before it calls this class.
 *
 * <p>{@code MutableBoard} cannot extend {@link Grid} itself, as {@link Board} does. For an expression such as
 * {@code List.of(board, mutableBoard)}, the compiler would then infer {@code Grid}, which users cannot access.
 *
 * <p>A move writes as little as it can. It writes only primitives, because storing a reference costs a write barrier of
 * the garbage collector. The hash and the sets of cells are updated lazily: they are brought up to date when a query
 * needs them, so a loop that never asks for them does not pay for them.
 */
final class MutableGrid extends Grid implements Marks {
    private static final int PASS = -1;

    /** The history has room for this many moves at first. That is a whole game on 20x20, with passes. */
    private static final int MAX_INITIAL_MOVES = 512;

    private static final int ROOM_FOR_PASSES = 64;

    private final Board start;
    private final Position owner;
    private final Fouls fouls;
    private final Candidates candidates;
    private final CellSet scratch;

    /**
     * The mark of each cell, indexed by {@link Layout#wideIndex}. The columns to the right of the board hold walls.
     * That wastes some bytes, but it saves each move a multiplication and a comparison with the width.
     */
    private final byte[] marks;

    /** The bitboards of {@link RunFilter}. */
    private final long[] rows;

    // These three are copied from the setting, so that a move does not have to load the setting first.
    private final int width;
    private final int height;
    private final long shortRuns;

    /**
     * A stack that starts with the marked cells of the start position. Each move then adds its
     * {@link Layout#wideIndex}, and each pass adds {@link #PASS}. Where needed, a 0 follows the start position, so that
     * X moves at the even plies.
     */
    private int[] history;

    /** For each move in the history, what {@link RunFilter#restore} needs to take it back. */
    private long[] rowsBefore;

    /** The size of the history. */
    private int ply;

    /** The size of the history before the first move that can be undone. */
    private final int firstPly;

    /** How many entries of the history are walls or passes. */
    private int nonStones;

    /** The board's height, or 0 once the game is won. One comparison then checks both the row and the game's end. */
    private int playableRows;

    /** The cells that hold each mark. */
    private final CellSet[] cellsByMark = new CellSet[WALL + 1];

    private long hash;

    /** How many entries of the history the hashes, the sets of cells and the candidates include. */
    private int updatedPlies;

    /** This is null until a canonical hash is first asked for, because it needs a large table. */
    private @Nullable SymmetricHash imageHashes;

    /** Whether a user's {@link Restriction.Test} is running. The restrictions are switched off while it does. */
    private boolean inUserTest;

    MutableGrid(Board start, Position owner) {
        super(start.setting);
        this.start = start;
        this.owner = owner;
        fouls = new Fouls(setting.width, setting.height, this);
        candidates = new Candidates(setting);
        scratch = new CellSet(setting);
        Arrays.setAll(cellsByMark, mark -> new CellSet(setting));
        cellsByMark[EMPTY].fill();
        width = setting.width;
        height = setting.height;
        shortRuns = setting.shortRuns;
        marks = new byte[Layout.wideIndex(0, height)];
        for (int y = 0; y < height; y++) {
            Arrays.fill(marks, Layout.wideIndex(0, y) + width, Layout.wideIndex(0, y + 1), (byte) WALL);
        }
        rows = RunFilter.empty(setting);
        playableRows = start.winningSide() == null ? height : 0;

        int[] setUp = start.bitboards().marked();
        ply = setUp.length + ((setUp.length ^ start.sideToMove().index()) & 1);
        firstPly = ply;
        nonStones = ply - start.stoneCount();
        int room = Math.min(width * height - setUp.length + ROOM_FOR_PASSES, MAX_INITIAL_MOVES);
        history = Arrays.copyOf(setUp, ply + room);
        rowsBefore = new long[history.length];
        for (int marked : setUp) {
            marks[Layout.wideIndex(Marks.x(marked), Marks.y(marked))] = (byte) Marks.mark(marked);
            if (Marks.mark(marked) != WALL) {
                RunFilter.add(rows, Marks.mark(marked) - 1, Marks.x(marked), Marks.y(marked));
            }
        }
        // This makes updatedPlies at least firstPly, so that undo can rule out both of its rare cases with one test.
        update();
    }

    /** Returns whether nobody has won yet, and the cell is on the board and empty. */
    boolean isPlayable(int x, int y) {
        return ((x | y) & -Layout.MAX_SIDE) == 0 && y < playableRows && marks[Layout.wideIndex(x, y)] == EMPTY;
    }

    boolean isWon() {
        return playableRows == 0;
    }

    /** The move must be legal. */
    void play(int x, int y) {
        int side = ply & 1;
        int now = push(Layout.wideIndex(x, y));
        marks[Layout.wideIndex(x, y)] = (byte) (side + 1);
        long mayWin = RunFilter.fives(rows, side, x, y) | shortRuns;
        rowsBefore[now] = RunFilter.add(rows, side, x, y);
        if (mayWin != 0 && (RunFilter.isExact(setting) || lastMoveWins())) {
            playableRows = 0;
        }
    }

    /** This method takes no arguments, so that {@link #play} need not keep them in registers for a rare call. */
    private boolean lastMoveWins() {
        int move = history[ply - 1];
        return makesWinningRun(sideToMove().opponent(), xOf(move), yOf(move));
    }

    void pass() {
        push(PASS);
        nonStones++;
    }

    /** Adds an entry to the history, and returns its position. */
    private int push(int entry) {
        int now = ply++;
        if (now >= history.length) {
            history = Arrays.copyOf(history, 2 * now);
            rowsBefore = Arrays.copyOf(rowsBefore, 2 * now);
        }
        history[now] = entry;
        return now;
    }

    void undo() {
        int last = ply - 1;
        if (last < updatedPlies) {
            if (last < firstPly) {
                throw new IllegalStateException("there is nothing to undo");
            }
            toggle(markedAt(--updatedPlies));
        }
        ply = last;
        playableRows = height;
        int move = history[last];
        if (move == PASS) {
            nonStones--;
        } else {
            marks[move] = EMPTY;
            RunFilter.restore(rows, last & 1, yOf(move), rowsBefore[last]);
        }
    }

    /** Returns an entry of the history as a marked cell. A pass gives a cell with the empty mark. */
    private int markedAt(int at) {
        int entry = history[at];
        return at < firstPly ? entry : entry == PASS ? 0 : Marks.marked((at & 1) + 1, xOf(entry), yOf(entry));
    }

    private static int xOf(int wideIndex) {
        return wideIndex & (Layout.MAX_SIDE - 1);
    }

    private static int yOf(int wideIndex) {
        return wideIndex >>> 7;
    }

    private void update() {
        while (updatedPlies < ply) {
            toggle(markedAt(updatedPlies++));
        }
    }

    /**
     * Adds an entry of the history to the lazily updated state, or removes it from there. For a pass, the flips cancel.
     */
    private void toggle(int marked) {
        hash ^= Hashes.ofMove(marked);
        if (imageHashes != null) {
            imageHashes.flip(marked);
        }
        cellsByMark[EMPTY].flip(index(marked));
        cellsByMark[Marks.mark(marked)].flip(index(marked));
        if (Marks.mark(marked) != EMPTY && Marks.mark(marked) != WALL) {
            candidates.stones.flip(index(marked));
        }
    }

    private int index(int marked) {
        return Marks.y(marked) * width + Marks.x(marked);
    }

    long hash() {
        update();
        return hash;
    }

    long canonicalHash() {
        update();
        if (imageHashes == null) {
            imageHashes = new SymmetricHash(setting);
            for (int at = 0; at < ply; at++) {
                imageHashes.flip(markedAt(at));
            }
        }
        return imageHashes.value(ply & 1);
    }

    /**
     * Turns 32 random bits into a cell's index, so that all empty cells are equally likely. The caller must check the
     * result, which can also be an occupied cell or lie off the board.
     *
     * <p>A failed draw costs a mispredicted branch and another random number. So this method draws two cells, and takes
     * the second if the first is occupied. It draws by Lemire's method: the random bits are a fraction, and multiplying
     * it by the area gives a cell in the high half of the product and a new fraction in the low half.
     */
    int drawCell(int randomBits) {
        long area = (long) width * height;
        long first = Integer.toUnsignedLong(randomBits) * area;
        long second = Integer.toUnsignedLong((int) first) * area;
        long rest = Integer.toUnsignedLong((int) second);
        // Some pairs of cells would come up once more often than the others, so their surplus draws are rejected.
        if (rest < area * area && rest < (1L << Integer.SIZE) % (area * area)) {
            return (int) area;
        }
        int cell = (int) (first >>> Integer.SIZE);
        // This mask is all ones if the cell is empty, and otherwise 0. It chooses between the cells without a branch.
        int isEmpty = (marks[Layout.wideIndex(setting.column(cell), setting.row(cell))] - 1) >> 31;
        return (cell & isEmpty) | ((int) (second >>> Integer.SIZE) & ~isEmpty);
    }

    int candidates(int radius, int[] into) {
        update();
        CellSet near = candidates.near(Math.min(radius, Math.max(width, height)), scratchSet());
        int count = keepLegal(near).writeTo(into);
        return count > 0 ? count : legalCells().writeTo(into);
    }

    Board toBoard() {
        return new Board(
                inUserTest ? setting.unrestricted : setting,
                bitboards(),
                sideToMove(),
                stoneCount(),
                winningSide(),
                hash());
    }

    @Override
    public int markAt(int x, int y) {
        return setting.contains(x, y) ? marks[Layout.wideIndex(x, y)] : WALL;
    }

    @Override
    Marks marks() {
        return this;
    }

    private Bitboards bitboards() {
        int[] moves = new int[ply - firstPly];
        Arrays.setAll(moves, i -> markedAt(firstPly + i));
        return start.bitboards().flipped(moves);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The numbers in Marks follow the order of Mark.
    CellSet cellsWith(Mark mark) {
        update();
        return cellsByMark[mark.ordinal()];
    }

    /** A user's test may ask for a list of cells while the list that called the test is still being built. */
    @Override
    CellSet scratchSet() {
        return inUserTest ? new CellSet(setting) : scratch;
    }

    @Override
    boolean isEmpty(int x, int y) {
        return markAt(x, y) == EMPTY;
    }

    @Override
    int longRunDirections(Side side, int x, int y) {
        return (RunFilter.fives(rows, side.index(), x, y) | shortRuns) == 0
                ? 0
                : RunFilter.longRunDirections(setting, rows, side.index(), x, y);
    }

    @Override
    boolean mayBeFoul(Side side, int x, int y) {
        return RunFilter.mayBeFoul(rows, width, side.index(), x, y);
    }

    @Override
    Fouls fouls() {
        return fouls;
    }

    @Override
    public Side sideToMove() {
        return Side.of(ply & 1);
    }

    @Override
    public int stoneCount() {
        return ply - nonStones;
    }

    @Override
    @Nullable
    Side winningSide() {
        return !isWon() ? null : ply > firstPly ? sideToMove().opponent() : start.winningSide();
    }

    @Override
    boolean runUserTest(Restriction.Test test, Side side, int x, int y) {
        inUserTest = true;
        try {
            return test.forbids(owner, side, x, y);
        } finally {
            inUserTest = false;
        }
    }

    @Override
    boolean isRestricted() {
        return setting.restricted && !inUserTest;
    }
}
