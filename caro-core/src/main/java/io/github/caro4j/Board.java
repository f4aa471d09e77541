package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.caro4j.internal.bits.Bitboards;
import io.github.caro4j.internal.bits.CellSet;
import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Hashes;
import io.github.caro4j.internal.bits.Marks;
import io.github.caro4j.internal.bits.Rows;
import io.github.caro4j.internal.bits.SymmetricHash;
import io.github.caro4j.internal.bits.Tiles;
import io.github.caro4j.internal.text.StoredText;
import io.github.caro4j.internal.text.TextKind;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position. Playing a move returns a new board, so a board is safe to share between threads and to use as
 * a key in a map. Two boards are equal when they have the same rules, size, marks and side to move.
 *
 * <p>A board does not remember its moves. Use a {@link Game} for undo and redo, and a {@link MutableBoard} for search
 * loops.
 */
@SuppressWarnings("serial") // Serialization writes the board's text instead of its fields.
public final class Board extends Grid implements Position, Serializable {
    // These are the bits of the field "state".
    private static final int O_TO_MOVE = 1;
    private static final int WON_BY_X = 2;
    private static final int WON_BY_O = 4;

    // Every move makes a new board, so its size matters. It takes only 40 bytes, because it holds the three arrays of
    // Bitboards directly and packs the side to move and the winner into one byte. "own" is the bitboard of the side to
    // move, and "opponent" is that of the other side.
    private final int[] own;
    private final int[] opponent;
    private final long @Nullable [][][] tiles;
    private final byte state;
    private final short stoneCount;
    private final long hash;

    Board(Setting setting, Bitboards marks, Side sideToMove, int stoneCount, @Nullable Side winner, long hash) {
        this(
                setting,
                sideToMove == Side.X ? marks.rowsOfX : marks.rowsOfO,
                sideToMove == Side.X ? marks.rowsOfO : marks.rowsOfX,
                marks.tiles,
                sideToMove.index() | (winner == null ? 0 : WON_BY_X << winner.index()),
                stoneCount,
                hash);
    }

    private Board(
            Setting setting,
            int[] own,
            int[] opponent,
            long @Nullable [][][] tiles,
            int state,
            int stoneCount,
            long hash) {
        super(setting);
        this.own = own;
        this.opponent = opponent;
        this.tiles = tiles;
        this.state = (byte) state;
        this.stoneCount = (short) stoneCount;
        this.hash = hash;
    }

    /**
     * {@return an empty square board, X to move}
     *
     * @param rules the rules to play by
     * @param size the number of columns and of rows
     * @throws IllegalArgumentException if the size is not 3 to 128
     */
    public static Board empty(RuleSet rules, int size) {
        return empty(rules, size, size);
    }

    /**
     * {@return an empty board, X to move}
     *
     * @param rules the rules to play by
     * @param width the number of columns
     * @param height the number of rows
     * @throws IllegalArgumentException if the width or the height is not 3 to 128
     */
    public static Board empty(RuleSet rules, int width, int height) {
        requireNonNull(rules, "rules is null");
        Setting.checkSize(width, height);
        Setting setting = new Setting(rules, width, height, 0, true);
        return new Board(setting, Bitboards.empty(setting), Side.X, 0, null, 0);
    }

    /**
     * {@return the board that a diagram shows} The diagram has the form that {@link #toString()} writes. It has a line
     * for each row, with {@code .} for an empty cell, {@code X} and {@code O} for stones, and {@code #} for a wall.
     * Letter case, spaces, blank lines and the kind of line ending do not matter.
     *
     * <p>The column letters, the row numbers and the line that names the side to move are optional. Without that line,
     * O is to move if X has more stones, and otherwise X is to move.
     *
     * <p>The diagrams of other programs are accepted too. They may have round stones (the filled ones are X), grid
     * lines, column letters that skip I, and rows and columns that are numbered from 0. If the row numbers count down,
     * each row keeps its number, so the cells keep their names.
     *
     * @param rules the rules to play by, which a diagram does not state
     * @param diagram the text
     * @throws IllegalArgumentException if the text is not a diagram, its size is impossible, or both sides have won
     */
    public static Board parse(RuleSet rules, String diagram) {
        return TextKind.DIAGRAM.parse(diagram, text -> Diagram.parse(requireNonNull(rules, "rules is null"), text));
    }

    /**
     * {@return a builder for a set-up position} It starts with an empty board and X to move.
     *
     * @param rules the rules to play by
     * @param width the number of columns
     * @param height the number of rows
     * @throws IllegalArgumentException if the width or the height is not 3 to 128
     */
    public static Builder builder(RuleSet rules, int width, int height) {
        return empty(rules, width, height).toBuilder();
    }

    /** {@return a builder that starts from this position} */
    public Builder toBuilder() {
        return new Builder(this);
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

    /** Plays a move that is known to be legal. Only the mover's bitboard and the cell's tile are copied. */
    Board withStone(int x, int y) {
        int side = state & O_TO_MOVE;
        boolean wins = makesWinningRun(sideToMove(), x, y);
        long[][][] newTiles = tiles == null ? null : Tiles.flip(Tiles.copyTile(tiles, x, y), side + 1, x, y);
        int[] moved = Rows.with(setting, own, x, y);
        return new Board(
                setting,
                /* own= */ opponent,
                /* opponent= */ moved,
                newTiles,
                (side ^ O_TO_MOVE) | (wins ? WON_BY_X << side : 0),
                stoneCount + 1,
                hash ^ Hashes.ofMove(Marks.marked(side + 1, x, y)));
    }

    /** Takes back the last move, which must have been played on this cell. */
    Board withoutStone(int x, int y) {
        Side last = sideToMove().opponent();
        int move = Marks.marked(last.index() + 1, x, y);
        return new Board(setting, bitboards().flipped(move), last, stoneCount - 1, null, hash ^ Hashes.ofMove(move));
    }

    Board withOtherSideToMove() {
        return new Board(setting, bitboards(), sideToMove().opponent(), stoneCount, null, hash ^ Hashes.O_TO_MOVE);
    }

    /** {@return a mutable copy of this position} The copy starts with no moves to undo. */
    public MutableBoard toMutable() {
        return new MutableBoard(this);
    }

    /**
     * {@return this board turned or mirrored} The rules are not transformed, so a restriction that forbids a certain
     * cell still forbids that same cell.
     *
     * @param symmetry how to turn or mirror the board
     */
    public Board transform(Symmetry symmetry) {
        requireNonNull(symmetry, "symmetry is null");
        int[] image = symmetry.applyToAll(bitboards().marked(), width(), height());
        Setting turned = symmetry.swapsAxes ? setting.transposed() : setting;
        Bitboards marks = Bitboards.empty(turned).flipped(image);
        long imageHash = Hashes.of(image, state & O_TO_MOVE);
        return new Board(turned, marks, sideToMove(), stoneCount, winningSide(), imageHash);
    }

    /**
     * {@return the symmetry that turns this board into its canonical image} Of the eight images of a board, one is
     * chosen as canonical. So boards that are turned or mirrored copies of each other all give the same
     * {@code board.transform(board.canonicalSymmetry())}. The choice is the same in every release.
     */
    public Symmetry canonicalSymmetry() {
        return CanonicalForm.symmetriesOf(this).get(0);
    }

    /**
     * {@return the name of a move on this board's canonical image} Store it with {@link #canonicalHash()}, and an
     * opening book will find the move for every turned or mirrored copy of the position.
     *
     * <p>In a symmetric position, moves that are equivalent get the same name: the one that comes first in reading
     * order. For example, after h8 on an empty 15x15 board, g8, i8, h7 and h9 are all named h7. The names are the same
     * in every release.
     *
     * <p>To turn a name back into a move on this board, apply {@code canonicalSymmetry().inverse()} to it, with the
     * size of the canonical image. The width of that image is the shorter side of this board.
     *
     * @param move a cell of this board, which need not be empty or legal
     * @throws IllegalArgumentException if the cell is off the board
     * @since 3.0
     */
    public Cell canonical(Cell move) {
        return CanonicalForm.symmetriesOf(this).stream()
                .map(symmetry -> symmetry.apply(move, width(), height()))
                .min(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                .get();
    }

    @Override
    public long canonicalHash() {
        return tiles == null
                ? SymmetricHash.ofRows(setting, rows(Side.X), rows(Side.O), state & O_TO_MOVE)
                : SymmetricHash.ofTiles(setting, tiles, state & O_TO_MOVE);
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

    Bitboards bitboards() {
        return new Bitboards(setting, rows(Side.X), rows(Side.O), tiles);
    }

    @Override
    CellSet cellsWith(Mark mark) {
        CellSet cells = mark == Mark.EMPTY ? scratchSet().fill() : scratchSet();
        for (int marked : bitboards().marked()) {
            if (mark == Mark.EMPTY || MARKS[Marks.mark(marked)] == mark) {
                cells.flip(Marks.y(marked) * width() + Marks.x(marked));
            }
        }
        return cells;
    }

    /** Threads can share a board, so each query gets a new, empty set. */
    @Override
    CellSet scratchSet() {
        return new CellSet(setting);
    }

    @Override
    boolean isEmpty(int x, int y) {
        return setting.contains(x, y)
                && (tiles == null ? Rows.isEmpty(own, opponent, x, y) : Tiles.isEmpty(tiles, x, y));
    }

    @Override
    int longRunDirections(Side side, int x, int y) {
        return Rows.mayWin(setting, rows(side), x, y) ? Rows.longRunDirections(setting, rows(side), x, y) : 0;
    }

    @Override
    boolean mayBeFoul(Side side, int x, int y) {
        return Rows.mayBeFoul(setting, rows(side), rows(side.opponent()), x, y);
    }

    private int[] rows(Side side) {
        return side == sideToMove() ? own : opponent;
    }

    @Override
    boolean runUserTest(Restriction.Test test, Side side, int x, int y) {
        return test.forbids(new Board(setting.unrestricted, own, opponent, tiles, state, stoneCount, hash), side, x, y);
    }

    @Override
    Fouls fouls() {
        return new Fouls(setting.width, setting.height, marks());
    }

    @Override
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
     * {@return a diagram of the board} {@link #parse} reads it back, in this and every later release.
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
     * Builds a set-up position, which can have any stones and walls, and either side to move. Restrictions do not apply
     * to the stones that are put here. A builder is not thread-safe. It can be used again after {@link #build()}.
     */
    public static final class Builder {
        private final Setting original;
        private Bitboards marks;
        private Side sideToMove;

        private Builder(Board start) {
            original = start.setting;
            marks = start.bitboards();
            sideToMove = start.sideToMove();
        }

        /**
         * Replaces what a cell holds.
         *
         * @param cell the cell to change
         * @param mark a stone, a wall, or {@code EMPTY} to clear the cell
         * @return this builder
         * @throws IllegalArgumentException if the cell is off the board
         */
        @SuppressWarnings("EnumOrdinal") // The numbers in Marks follow the order of Mark.
        public Builder put(Cell cell, Mark mark) {
            Setting.checkOnBoard(requireNonNull(cell, "cell is null").x(), cell.y(), original.width, original.height);
            int change = marks.markAt(cell.x(), cell.y())
                    ^ requireNonNull(mark, "mark is null").ordinal();
            if (change != 0) {
                marks = marks.flipped(Marks.marked(change, cell.x(), cell.y()));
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
         * {@return the position} If one side has a winning run, the game on the board is over.
         *
         * @throws IllegalArgumentException if both sides have a winning run
         */
        public Board build() {
            int[] marked = marks.marked();
            int walls = (int) Arrays.stream(marked)
                    .filter(cell -> Marks.mark(cell) == Marks.WALL)
                    .count();
            Setting setting = new Setting(original.rules, original.width, original.height, walls, original.restricted);
            long hash = Hashes.of(marked, sideToMove.index());
            Board unjudged = new Board(setting, marks, sideToMove, marked.length - walls, null, hash);
            return new Board(setting, marks, sideToMove, marked.length - walls, winnerOf(unjudged), hash);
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

    private Object writeReplace() throws NotSerializableException {
        return new Stored(StoredText.readable(stored(), Board::ofStored));
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Board is read from its stored text alone");
    }
}
