package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.bits.Bitboards;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Hashes;
import io.github.caro4j.internal.bits.Marks;
import io.github.caro4j.internal.bits.Rows;
import io.github.caro4j.internal.bits.Tiles;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A position as an immutable value, safe to share and to use as a key. Boards are equal when rules, size, marks and
 * side to move are. For undo, use a {@link Game}; for search loops, a {@link MutableBoard}.
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class Board extends Grid implements Position, Serializable {
    private static final int O_TO_MOVE = 1;
    private static final int WON_BY_X = 2;
    private static final int WON_BY_O = 4;

    // Every move makes a board. The arrays of Bitboards, and small primitives in place of references,
    // keep it to 40 bytes.
    private final int[] mover;
    private final int[] waiter;
    private final long @Nullable [][][] tiles;
    private final byte state;
    private final short stoneCount;
    private final long hash;

    Board(Setting setting, Bitboards marks, Side sideToMove, int stoneCount, @Nullable Side winner, long hash) {
        this(
                setting,
                sideToMove == Side.X ? marks.xs : marks.os,
                sideToMove == Side.X ? marks.os : marks.xs,
                marks.tiles,
                sideToMove.index() | (winner == null ? 0 : WON_BY_X << winner.index()),
                stoneCount,
                hash);
    }

    private Board(
            Setting setting,
            int[] mover,
            int[] waiter,
            long @Nullable [][][] tiles,
            int state,
            int stoneCount,
            long hash) {
        super(setting);
        this.mover = mover;
        this.waiter = waiter;
        this.tiles = tiles;
        this.state = (byte) state;
        this.stoneCount = (short) stoneCount;
        this.hash = hash;
    }

    /**
     * {@return an empty square board, X to move}
     *
     * @param rules what is played
     * @param size the number of columns and of rows
     * @throws IllegalArgumentException if the size is not 3 to 128
     */
    public static Board empty(RuleSet rules, int size) {
        return empty(rules, size, size);
    }

    /**
     * {@return an empty board, X to move}
     *
     * @param rules what is played
     * @param width the number of columns
     * @param height the number of rows
     * @throws IllegalArgumentException if a side is not 3 to 128
     */
    public static Board empty(RuleSet rules, int width, int height) {
        return builder(rules, width, height).build();
    }

    /**
     * {@return the board that a diagram shows} It reads what {@link #toString()} writes: a line per row, with {@code .}
     * for an empty cell, {@code X}, {@code O}, and {@code #} for a wall. Letter case, spaces, blank lines and the kind
     * of line end do not matter. The column letters, the row numbers and the last line may be left out; without the
     * last, O is to move if X has more stones, and X otherwise.
     *
     * <p>It also reads the diagrams of other programs: round stones, of which the filled ones are X, grid lines,
     * letters that skip I, rows that count down and keep their numbers, and rows and columns that are numbered from 0.
     *
     * @param rules what is played; a diagram does not say
     * @param diagram the text
     * @throws IllegalArgumentException if the text is no diagram, its size is impossible, or both sides have won
     */
    public static Board parse(RuleSet rules, String diagram) {
        return TextKind.DIAGRAM.parse(diagram, text -> Diagram.parse(requireNonNull(rules, "rules is null"), text));
    }

    /**
     * {@return a builder for a set-up position, at first empty with X to move}
     *
     * @param rules what is played
     * @param width the number of columns
     * @param height the number of rows
     * @throws IllegalArgumentException if a side is not 3 to 128
     */
    public static Builder builder(RuleSet rules, int width, int height) {
        return new Builder(rules, width, height);
    }

    /** {@return a builder that starts from this position} */
    public Builder toBuilder() {
        return toBuilder(Symmetry.IDENTITY);
    }

    private Builder toBuilder(Symmetry symmetry) {
        Builder builder =
                symmetry.swapsAxes ? builder(rules(), height(), width()) : builder(rules(), width(), height());
        for (Mark mark : List.of(Mark.X, Mark.O, Mark.WALL)) {
            for (Cell cell : cells(mark)) {
                builder.put(symmetry.apply(cell, width(), height()), mark);
            }
        }
        builder.withRestrictions = setting.restricted;
        return builder.sideToMove(sideToMove());
    }

    /**
     * {@return the board after the side to move has played the cell}
     *
     * @param cell where to play
     * @throws IllegalMoveException if the move is not legal
     */
    public Board play(Cell cell) {
        return play(requireNonNull(cell, "cell is null").x(), cell.y());
    }

    /**
     * {@return the board after the side to move has played the cell}
     *
     * @param x the column
     * @param y the row
     * @throws IllegalMoveException if the move is not legal
     */
    public Board play(int x, int y) {
        if (!isLegal(x, y)) {
            throw illegalMove("", x, y);
        }
        return withStone(x, y);
    }

    /** Plays a move that is known to be legal. Only the mover's rows and the cell's tile are copied. */
    Board withStone(int x, int y) {
        int side = state & O_TO_MOVE;
        boolean wins = makesWinningRun(sideToMove(), x, y);
        long[][][] newTiles = tiles == null ? null : Tiles.flipped(tiles, side + 1, x, y);
        int[] moved = Rows.with(setting, mover, x, y);
        return new Board(
                setting,
                /* mover= */ waiter,
                /* waiter= */ moved,
                newTiles,
                (side ^ O_TO_MOVE) | (wins ? WON_BY_X << side : 0),
                stoneCount + 1,
                hash ^ Hashes.stone(side, x, y) ^ Hashes.O_TO_MOVE);
    }

    /** Takes back the move that led here. */
    Board withoutStone(int x, int y) {
        Side last = sideToMove().opponent();
        Bitboards marks = bitboards().flipped(Marks.marked(Marks.cell(x, y), last.index() + 1));
        long before = hash ^ Hashes.stone(last.index(), x, y) ^ Hashes.O_TO_MOVE;
        return new Board(setting, marks, last, stoneCount - 1, null, before);
    }

    Board withOtherSideToMove() {
        return new Board(setting, bitboards(), sideToMove().opponent(), stoneCount, null, hash ^ Hashes.O_TO_MOVE);
    }

    /** {@return an independent, mutable copy, with nothing to undo} */
    public MutableBoard toMutable() {
        return new MutableBoard(this);
    }

    /**
     * {@return this board turned or mirrored} Restrictions stay as they are: one that names a cell does not turn.
     *
     * @param symmetry what to apply to every cell
     */
    public Board transform(Symmetry symmetry) {
        return toBuilder(requireNonNull(symmetry, "symmetry is null")).build();
    }

    /**
     * {@return the symmetry that takes this board to the representative of its family} Boards that are turned or
     * mirrored copies of each other give the same {@code board.transform(board.canonicalSymmetry())}, in every release.
     */
    public Symmetry canonicalSymmetry() {
        return CanonicalForm.symmetryOf(this);
    }

    @Override
    public Side sideToMove() {
        return (state & O_TO_MOVE) == 0 ? Side.X : Side.O;
    }

    @Override
    public int stoneCount() {
        return stoneCount;
    }

    @Override
    public long hash() {
        return hash;
    }

    @Override
    @Nullable
    Side winningSide() {
        return state < WON_BY_X ? null : state < WON_BY_O ? Side.X : Side.O;
    }

    @Override
    Marks marks() {
        return bitboards();
    }

    @Override
    Bitboards bitboards() {
        return new Bitboards(setting, rows(Side.X), rows(Side.O), tiles);
    }

    @Override
    int stone(int index) {
        return stones()[index];
    }

    int[] stones() {
        return bitboards()
                .marked()
                .filter(cell -> Marks.mark(cell) != Marks.WALL)
                .toArray();
    }

    @Override
    boolean isEmpty(int x, int y) {
        return setting.contains(x, y)
                && (tiles == null ? Rows.isEmpty(mover, waiter, x, y) : Tiles.isEmpty(tiles, x, y));
    }

    @Override
    int longLines(Side side, int x, int y) {
        return Rows.mayWin(setting, rows(side), x, y) ? Rows.longLines(setting, rows(side), x, y) : 0;
    }

    @Override
    boolean mayBeFoul(Side side, int x, int y) {
        return Rows.mayBeFoul(setting, rows(side), rows(side.opponent()), x, y);
    }

    private int[] rows(Side side) {
        return side == sideToMove() ? mover : waiter;
    }

    @Override
    boolean ask(Restriction.Test test, Side side, int x, int y) {
        return test.forbids(new Board(setting.lifted, mover, waiter, tiles, state, stoneCount, hash), side, x, y);
    }

    @Override
    Fouls fouls(Side side) {
        return new Fouls(setting, marks(), side.index());
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && sideToMove() == that.sideToMove()
                && width() == that.width()
                && height() == that.height()
                && bitboards().hasSameMarks(that.bitboards())
                && rules().equals(that.rules());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash);
    }

    /**
     * {@return a diagram that {@link #parse} reads back, in this and every later release}
     *
     * <pre>
     *   a b c
     * 1 X . #
     * 2 . O .
     * 3 . . X
     * O to move
     * </pre>
     */
    @Override
    public String toString() {
        return Diagram.format(this);
    }

    /**
     * Makes a set-up position: any stones and walls, with either side to move. Restrictions do not apply to them. Not
     * thread-safe; it can be used again after {@link #build()}.
     */
    public static final class Builder {
        private final RuleSet rules;
        private final int width;
        private final int height;
        private final Map<Cell, Mark> marks = new HashMap<>();
        private Side sideToMove = Side.X;
        private boolean withRestrictions = true;

        private Builder(RuleSet rules, int width, int height) {
            Setting.checkSize(width, height);
            this.rules = requireNonNull(rules, "rules is null");
            this.width = width;
            this.height = height;
        }

        /**
         * Replaces what a cell holds.
         *
         * @param cell where
         * @param mark a stone, a wall, or {@code EMPTY} to clear the cell
         * @return this builder
         * @throws IllegalArgumentException if the cell is off the board
         */
        public Builder put(Cell cell, Mark mark) {
            Setting.checkOnBoard(requireNonNull(cell, "cell is null").x(), cell.y(), width, height);
            if (requireNonNull(mark, "mark is null") == Mark.EMPTY) {
                marks.remove(cell);
            } else {
                marks.put(cell, mark);
            }
            return this;
        }

        /**
         * Sets whose turn it is.
         *
         * @param side the side to move
         * @return this builder
         */
        public Builder sideToMove(Side side) {
            sideToMove = requireNonNull(side, "side is null");
            return this;
        }

        /**
         * {@return the position} It is finished if one side has a winning run.
         *
         * @throws IllegalArgumentException if both sides have one
         */
        @SuppressWarnings("EnumOrdinal") // Mark is closed, and the numbers in Marks follow it.
        public Board build() {
            int[] marked = new int[marks.size()];
            int count = 0;
            int walls = 0;
            long hash = sideToMove == Side.O ? Hashes.O_TO_MOVE : 0;
            for (Map.Entry<Cell, Mark> entry : marks.entrySet()) {
                int mark = entry.getValue().ordinal();
                marked[count] = Marks.marked(
                        Marks.cell(entry.getKey().x(), entry.getKey().y()), mark);
                hash ^= Hashes.of(marked[count++]);
                walls += mark == Marks.WALL ? 1 : 0;
            }
            Setting setting = new Setting(rules, width, height, walls, withRestrictions);
            Bitboards bitboards = Bitboards.empty(setting).flipped(marked);
            Board unjudged = new Board(setting, bitboards, sideToMove, count - walls, null, hash);
            return new Board(setting, bitboards, sideToMove, count - walls, winnerOf(unjudged), hash);
        }

        private static @Nullable Side winnerOf(Board board) {
            List<Cell> ofX = board.winningLine(Side.X);
            List<Cell> ofO = board.winningLine(Side.O);
            if (!ofX.isEmpty() && !ofO.isEmpty()) {
                throw new IllegalArgumentException("both sides have a winning run: X " + ofX + " and O " + ofO);
            }
            return !ofX.isEmpty() ? Side.X : !ofO.isEmpty() ? Side.O : null;
        }
    }

    @JsonValue
    private String stored() {
        return Game.from(this).toString();
    }

    @JsonCreator
    private static Board ofStored(String text) {
        return Game.parse(text).board();
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return ofStored(text);
        }
    }

    private Object writeReplace() {
        return new Stored(stored());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Board is read from its stored text alone");
    }
}
