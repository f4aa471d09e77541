package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.search.RootMoves;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Arrays;

/**
 * A board for a search of your own. It keeps its {@link Evaluation} and its threats up to date as you play moves and
 * take them back.
 *
 * <p>Every move is checked. Playing and undoing allocate nothing, except once in a while when a single line grows very
 * long. A search board is not thread-safe.
 *
 * @since 1.1
 */
public final class SearchBoard {
    /** A pattern board holds a limited number of plies. One is kept free, because the tactics may try out a move. */
    private static final int MOST_FOLLOWED = PatternBoard.MAX_PLY - 2;

    private final MutableBoard real;
    private Follower follower;

    /** The moves since the start, in the pattern board's numbering of cells. */
    private int[] played = new int[MOST_FOLLOWED];

    private int plies;

    /** The engine's view of the position. It is replaced when the line grows longer than a pattern board can hold. */
    private static final class Follower {
        final PatternBoard patterns;
        final Tactics tactics;
        final LinearEvaluator evaluator;
        final MovePicker picker;

        Follower(Position start) {
            patterns = new PatternBoard(start);
            tactics = new Tactics(patterns);
            evaluator = new LinearEvaluator(patterns, LinearWeights.FITTED);
            picker = new MovePicker(tactics, evaluator);
        }
    }

    private SearchBoard(Board start) {
        follower = new Follower(start);
        real = start.toMutable();
    }

    /**
     * {@return a board that starts at a copy of the position}
     *
     * @param position any position
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static SearchBoard of(Position position) {
        return new SearchBoard(
                requireNonNull(position, "position is null") instanceof MutableBoard mutable
                        ? mutable.toBoard()
                        : (Board) position);
    }

    /**
     * Plays a stone for the side to move.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @throws io.github.caro4j.IllegalMoveException if the move is not legal; the board is then unchanged
     */
    public void play(int x, int y) {
        real.play(x, y);
        follow(follower.patterns.geometry.cell(x, y));
    }

    /**
     * Gives the move to the other side, as a null move does.
     *
     * @throws IllegalStateException if the game is over
     */
    public void pass() {
        real.pass();
        follow(PatternBoard.NO_CELL);
    }

    private void follow(int move) {
        if (plies == played.length) {
            played = Arrays.copyOf(played, 2 * plies);
        }
        played[plies++] = move;
        follower.patterns.playOrPass(move);
        if (follower.patterns.ply() == MOST_FOLLOWED) {
            followAfresh();
        }
    }

    /**
     * Takes back the last move or pass.
     *
     * @throws IllegalStateException if the board is at its start
     */
    public void undo() {
        if (follower.patterns.ply() == 0 && plies > 0) {
            followAfresh();
        }
        real.undo();
        follower.patterns.undo();
        plies--;
    }

    /**
     * Builds a new follower, which starts half its capacity before the current position. A search near this position
     * can then go forwards and backwards without another rebuild.
     */
    private void followAfresh() {
        int from = Math.max(0, plies - MOST_FOLLOWED / 2);
        for (int ply = plies; ply > from; ply--) {
            real.undo();
        }
        follower = new Follower(real);
        PatternBoard patterns = follower.patterns;
        for (int ply = from; ply < plies; ply++) {
            patterns.playOrPass(played[ply]);
            if (played[ply] == PatternBoard.NO_CELL) {
                real.pass();
            } else {
                real.play(patterns.geometry.x(played[ply]), patterns.geometry.y(played[ply]));
            }
        }
    }

    /** {@return whose turn it is} */
    public Side sideToMove() {
        return real.sideToMove();
    }

    /**
     * {@return the number of columns}
     *
     * @since 2.0
     */
    public int width() {
        return real.width();
    }

    /**
     * {@return the number of rows}
     *
     * @since 2.0
     */
    public int height() {
        return real.height();
    }

    /** {@return whether a side has won, or the side to move has no legal move} */
    public boolean isOver() {
        return real.isOver();
    }

    /** {@return the same as {@link Position#hash()}} */
    public long hash() {
        return real.hash();
    }

    /** {@return the current position} */
    public Board toBoard() {
        return real.toBoard();
    }

    /** {@return the value for the side to move, equal to {@code Evaluation.of(toBoard())}} */
    public int evaluate() {
        return Evaluation.of(real, follower.tactics, follower.evaluator);
    }

    /**
     * Lists the legal moves that a search should try, the best first. The list is empty only if the game is over. It
     * holds the first of these that applies:
     *
     * <ol>
     *   <li>one move that wins at once;
     *   <li>the blocks of the opponent's four or, if nothing stops that four, one of its winning cells;
     *   <li>the moves that may defend against the opponent's three;
     *   <li>the cells on which either side would make a two or better.
     * </ol>
     *
     * @param into receives each cell as {@code y * width + x}; width times height is always enough
     * @return how many there are
     * @throws IllegalArgumentException if they do not fit
     */
    public int moves(int[] into) {
        requireNonNull(into, "into is null");
        MoveStack moves = follower.tactics.moves;
        if (!isOver()) {
            list(follower.tactics, follower.picker);
        }
        int count = moves.size();
        moves.truncate(0);
        if (count > into.length) {
            throw new IllegalArgumentException("there are " + count + " moves, and the array holds " + into.length);
        }
        for (int i = 0; i < count; i++) {
            int cell = moves.cell(i);
            into[i] = follower.patterns.geometry.y(cell) * real.width() + follower.patterns.geometry.x(cell);
        }
        return count;
    }

    private void list(Tactics tactics, MovePicker picker) {
        int win = tactics.winningCell(tactics.board.side());
        if (win >= 0) {
            tactics.moves.add(win, 0);
            return;
        }
        int threat = tactics.winningCell(tactics.board.side() ^ 1);
        if (threat >= 0) {
            tactics.listBlocks();
            if (tactics.moves.size() == 0) {
                tactics.moves.add(threat, 0);
                tactics.keepLegal(0);
            }
        } else if (tactics.listAnswersToThree()) {
            tactics.keepLegal(0);
        }
        if (tactics.moves.size() == 0) {
            picker.listCandidates();
            tactics.keepLegal(0);
        }
        picker.score(0);
        tactics.moves.sort(0);
        if (tactics.moves.size() == 0) {
            RootMoves.list(tactics, follower.evaluator, 0, 0);
        }
    }

    /** {@return the position's diagram} */
    @Override
    public String toString() {
        return real.toString();
    }
}
