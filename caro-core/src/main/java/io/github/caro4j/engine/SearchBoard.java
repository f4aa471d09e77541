package io.github.caro4j.engine;

import static java.util.Objects.requireNonNull;

import io.github.caro4j.Board;
import io.github.caro4j.Mark;
import io.github.caro4j.MutableBoard;
import io.github.caro4j.Position;
import io.github.caro4j.Side;
import io.github.caro4j.engine.internal.eval.LinearEvaluator;
import io.github.caro4j.engine.internal.eval.LinearWeights;
import io.github.caro4j.engine.internal.pattern.PatternBoard;
import io.github.caro4j.engine.internal.pattern.Shape;
import io.github.caro4j.engine.internal.search.RootMoves;
import io.github.caro4j.engine.internal.tactics.MoveOrdering;
import io.github.caro4j.engine.internal.tactics.MovePicker;
import io.github.caro4j.engine.internal.tactics.MoveStack;
import io.github.caro4j.engine.internal.tactics.Tactics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

    /** A line of up to this many plies never allocates. Few searches go deeper. */
    private static final int RESERVED_PLIES = 64;

    // These are made once, so that facing() allocates nothing.
    private static final Optional<Threat.Kind> THREE = Optional.of(Threat.Kind.THREE);
    private static final Optional<Threat.Kind> FOUR = Optional.of(Threat.Kind.FOUR);
    private static final Optional<Threat.Kind> OPEN_FOUR = Optional.of(Threat.Kind.OPEN_FOUR);

    private final MutableBoard real;

    /** The engine's view of the position. It is null after the line has left the plies that it can hold. */
    private @Nullable Follower follower;

    private record Follower(PatternBoard patterns, MovePicker picker, LinearEvaluator evaluator) {}

    private SearchBoard(Position start) {
        real = (start instanceof MutableBoard mutable ? mutable.toBoard() : (Board) start).toMutable();
        // Building the follower now refuses rules that the engine cannot play.
        follower();
    }

    /**
     * {@return a board that starts at a copy of the position}
     *
     * @param position any position
     * @throws IllegalArgumentException if the engine cannot play the rules
     */
    public static SearchBoard of(Position position) {
        return new SearchBoard(requireNonNull(position, "position is null"));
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
        if (follower != null) {
            follower.patterns.play(follower.patterns.geometry.cell(x, y));
        }
        dropFullFollower();
    }

    /**
     * Plays a stone for the side to move, on a cell as {@link #moves} lists it.
     *
     * @param cell {@code y * width + x}
     * @throws io.github.caro4j.IllegalMoveException if the move is not legal; the board is then unchanged
     * @since 3.0
     */
    public void play(int cell) {
        play(cell % width(), cell / width());
    }

    /**
     * Gives the move to the other side, as a null move does.
     *
     * @throws IllegalStateException if the game is over
     */
    public void pass() {
        real.pass();
        if (follower != null) {
            follower.patterns.pass();
        }
        dropFullFollower();
    }

    private void dropFullFollower() {
        if (follower != null && follower.patterns.ply() == MOST_FOLLOWED) {
            follower = null;
        }
    }

    /** Returns the follower, and first builds one for the current position if there is none. */
    private Follower follower() {
        if (follower == null) {
            PatternBoard patterns = new PatternBoard(real);
            patterns.reserve(RESERVED_PLIES);
            LinearEvaluator evaluator = new LinearEvaluator(patterns, LinearWeights.FITTED);
            follower = new Follower(patterns, new MovePicker(new Tactics(patterns), evaluator), evaluator);
        }
        return follower;
    }

    /**
     * Takes back the last move or pass.
     *
     * @throws IllegalStateException if the board is at its start
     */
    public void undo() {
        real.undo();
        if (follower != null && follower.patterns.ply() > 0) {
            follower.patterns.undo();
        } else {
            follower = null;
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

    /**
     * {@return what a cell holds, as {@link Position#at(int, int)} gives it}
     *
     * @param x the column, from 0
     * @param y the row, from 0
     * @since 3.0
     */
    public Mark at(int x, int y) {
        return real.at(x, y);
    }

    /**
     * {@return the side that has made a winning run, if there is one}
     *
     * @since 3.0
     */
    public Optional<Side> winner() {
        return real.winner();
    }

    /**
     * {@return the kind of the most urgent threat that the side to move has to answer} This is the strongest kind among
     * the opponent's {@link Threats#standing} threats, so two fours in different lines are a {@code FOUR}. The result
     * is empty if the opponent has no four and no three, and once the game is over.
     *
     * @since 3.0
     */
    public Optional<Threat.Kind> facing() {
        return switch (isOver() ? Shape.DEAD : follower().picker.lines.strongestOfOpponent()) {
            case Shape.OPEN_FOUR -> OPEN_FOUR;
            case Shape.FOUR -> FOUR;
            case Shape.OPEN_THREE -> THREE;
            default -> Optional.empty();
        };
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
        return Evaluation.of(real, follower().picker.tactics, follower().evaluator);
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
        Follower view = follower();
        MoveStack moves = view.picker.tactics.moves;
        if (!isOver()) {
            list(view.picker.tactics, view.picker, view.evaluator);
        }
        int count = moves.size();
        moves.truncate(0);
        if (count > into.length) {
            throw new IllegalArgumentException("there are " + count + " moves, and the array holds " + into.length);
        }
        for (int i = 0; i < count; i++) {
            int cell = moves.cell(i);
            into[i] = view.patterns.geometry.y(cell) * real.width() + view.patterns.geometry.x(cell);
        }
        return count;
    }

    private static void list(Tactics tactics, MovePicker picker, MoveOrdering ordering) {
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
            tactics.keepSafe(0);
        }
        picker.score(0);
        tactics.moves.sort(0);
        if (tactics.moves.size() == 0) {
            RootMoves.list(tactics, ordering, 0, 0);
        }
    }

    /** {@return the position's diagram} */
    @Override
    public String toString() {
        return real.toString();
    }
}
