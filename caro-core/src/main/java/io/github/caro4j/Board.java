package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.internal.bits.Fouls;
import io.github.caro4j.internal.bits.Hashes;
import io.github.caro4j.internal.bits.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A position as an immutable value, safe to share and to use as a key. Boards are equal when rules, size, marks and side
 * to move are. For undo, use a {@link Game}; for search loops, a {@link MutableBoard}.
 */
public final class Board extends Grid implements Position {
    // Small primitives in place of Side references keep a board, which every move allocates, to 40 bytes.
    private final boolean xToMove;
    private final short stoneCount;
    private final boolean won;
    private final boolean wonByX;

    private final long hash;

    Board(Setting setting, long[] xs, long[] os, Side sideToMove, int stoneCount, @Nullable Side winner, long hash) {
        super(setting, xs, os);
        this.xToMove = sideToMove == Side.X;
        this.stoneCount = (short) stoneCount;
        this.won = winner != null;
        this.wonByX = winner == Side.X;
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
     * for an empty cell, {@code X}, {@code O}, and {@code #} for a wall. Letter case, spaces, blank lines and the kind of
     * line end do not matter. The column letters, the row numbers and the last line may be left out; without the last,
     * O is to move if X has more stones, and X otherwise.
     *
     * <p>It also reads the diagrams of other programs: round stones, of which the filled ones are X, grid lines, letters
     * that skip I, and rows that count down to 1 and keep their numbers.
     *
     * @param rules what is played; a diagram does not say
     * @param diagram the text
     * @throws IllegalArgumentException if the text is no diagram, its size is impossible, or both sides have won
     */
    public static Board parse(RuleSet rules, String diagram) {
        return Diagram.parse(requireNonNull(rules, "rules is null"), requireNonNull(diagram, "diagram is null"));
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

    /** Plays a move that is known to be legal. */
    Board withStone(int x, int y) {
        Side mover = sideToMove();
        return flipped(mover, x, y, stoneCount + 1, makesWinningRun(mover, x, y) ? mover : null);
    }

    /** Takes back the move that led here. */
    Board withoutStone(int x, int y) {
        return flipped(sideToMove().opponent(), x, y, stoneCount - 1, null);
    }

    Board withOtherSideToMove() {
        return new Board(setting, xs, os, sideToMove().opponent(), stoneCount, null, hash ^ Hashes.O_TO_MOVE);
    }

    /** Only the mover's bitboard is copied; the other is shared. */
    private Board flipped(Side mover, int x, int y, int stones, @Nullable Side newWinner) {
        long[] old = stones(mover);
        // Boards of up to 16x16 have four words, which are copied faster by hand than by a call.
        long[] own = old.length == 4 ? new long[] {old[0], old[1], old[2], old[3]} : old.clone();
        setting.flip(own, x, y);
        long newHash = hash ^ Hashes.stone(mover.index(), x, y) ^ Hashes.O_TO_MOVE;
        boolean byX = mover == Side.X;
        return new Board(setting, byX ? own : xs, byX ? os : own, sideToMove().opponent(), stones, newWinner, newHash);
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
        Symmetry best = Symmetry.IDENTITY;
        Board least = this;
        for (Symmetry symmetry : Symmetry.values()) {
            Board image = transform(symmetry);
            if (image.precedes(least)) {
                best = symmetry;
                least = image;
            }
        }
        return best;
    }

    /** Users store the hashes of canonical boards, so this order is fixed: by width, then by marks row by row. */
    private boolean precedes(Board other) {
        if (width() != other.width()) {
            return width() < other.width();
        }
        for (int word = 0; word < xs.length; word++) {
            long differences = (xs[word] ^ other.xs[word])
                    | (os[word] ^ other.os[word])
                    | (setting.walls[word] ^ other.setting.walls[word]);
            if (differences != 0) {
                int bit = word * Long.SIZE + Long.numberOfTrailingZeros(differences);
                int x = setting.column(bit);
                int y = setting.row(bit);
                return at(x, y).compareTo(other.at(x, y)) < 0;
            }
        }
        return false;
    }

    @Override
    public Side sideToMove() {
        return xToMove ? Side.X : Side.O;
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
        return !won ? null : wonByX ? Side.X : Side.O;
    }

    @Override
    boolean ask(Restriction.Test test, Side side, int x, int y) {
        return test.forbids(
                new Board(setting.lifted, xs, os, sideToMove(), stoneCount, winningSide(), hash), side, x, y);
    }

    @Override
    Fouls fouls(Side side) {
        return new Fouls(setting, stones(side).clone(), stones(side.opponent()));
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && xToMove == that.xToMove
                && width() == that.width()
                && height() == that.height()
                && Arrays.equals(xs, that.xs)
                && Arrays.equals(os, that.os)
                && Arrays.equals(setting.walls, that.setting.walls)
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
            marks.put(cell, requireNonNull(mark, "mark is null"));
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
        public Board build() {
            List<Cell> walls = cellsWith(Mark.WALL);
            Setting setting = new Setting(rules, width, height, walls, withRestrictions);
            long[] xs = new long[setting.walls.length];
            long[] os = new long[setting.walls.length];
            long hash = sideToMove == Side.O ? Hashes.O_TO_MOVE : 0;
            for (Cell wall : walls) {
                hash ^= Hashes.wall(wall.x(), wall.y());
            }
            for (Side side : Side.values()) {
                for (Cell stone : cellsWith(side.mark())) {
                    setting.flip(side == Side.X ? xs : os, stone.x(), stone.y());
                    hash ^= Hashes.stone(side.index(), stone.x(), stone.y());
                }
            }
            int stones = Layout.count(xs) + Layout.count(os);
            Board unjudged = new Board(setting, xs, os, sideToMove, stones, null, hash);
            return new Board(setting, xs, os, sideToMove, stones, winnerOf(unjudged), hash);
        }

        private List<Cell> cellsWith(Mark mark) {
            List<Cell> cells = new ArrayList<>();
            marks.forEach((cell, held) -> {
                if (held == mark) {
                    cells.add(cell);
                }
            });
            return cells;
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
}
