package io.github.caro4j;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A start position, the moves and passes since, and perhaps a declared ending such as a resignation. An immutable
 * value: each change returns a new game, and games are equal when their rules and all that {@link #toString()} holds
 * are.
 *
 * <p>Play, undo and redo cost the same however long the game is.
 */
@SuppressWarnings("serial") // The stored text is serialised in place of the fields.
public final class Game implements Serializable {
    private final Board board;
    private final History history;

    /** It follows the last move, played or undone, and is kept for redo when it is not in force. */
    private final @Nullable Outcome ending;

    private final boolean ended;

    /** Where {@link #goTo} last went from here. A race only costs time, since a game's other fields are final. */
    private @Nullable Game lastVisited;

    private Game(Board board, History history, @Nullable Outcome ending, boolean ended) {
        this.board = board;
        this.history = history;
        this.ending = ending;
        this.ended = ended;
    }

    /**
     * {@return a game on an empty square board, X to move}
     *
     * @param rules what is played
     * @param size the number of columns and of rows
     * @throws IllegalArgumentException if the size is not 3 to 128
     */
    public static Game start(RuleSet rules, int size) {
        return from(Board.empty(rules, size));
    }

    /**
     * {@return a game on an empty board, X to move}
     *
     * @param rules what is played
     * @param width the number of columns
     * @param height the number of rows
     * @throws IllegalArgumentException if a side is not 3 to 128
     */
    public static Game start(RuleSet rules, int width, int height) {
        return from(Board.empty(rules, width, height));
    }

    /**
     * {@return a game that starts from a position, with nothing to undo}
     *
     * @param start any board, even a finished one
     */
    public static Game from(Board start) {
        return new Game(requireNonNull(start, "start is null"), new History(start), null, false);
    }

    /**
     * {@return the game that {@link #toString()} wrote} Letter case and the amount of white space do not matter.
     *
     * @param text such as {@code caro 15x15 h8 i9 h9}
     * @throws IllegalArgumentException if a token is unknown or out of place, {@link RuleSet#named} does not know the
     *     rules, or a move is illegal
     */
    @JsonCreator
    @SuppressWarnings("exports")
    public static Game parse(String text) {
        return parse(text, RuleSet::named);
    }

    /**
     * {@return the game that {@link #toString()} wrote, perhaps under rules of your own}
     *
     * @param text such as {@code house+pro 15x15 h8}
     * @param rules finds the rule set for the whole name, in lower case; it may throw or return null for an unknown one
     * @throws IllegalArgumentException if a token is unknown or out of place, the rules are unknown, or a move is
     *     illegal
     */
    @SuppressWarnings("exports")
    public static Game parse(String text, Function<String, ? extends @Nullable RuleSet> rules) {
        return GameText.parse(requireNonNull(text, "text is null"), requireNonNull(rules, "rules is null"));
    }

    /**
     * {@return the game after the side to move has played the cell} What was undone is dropped.
     *
     * @param cell where to play
     * @throws IllegalMoveException if {@link #refusal} has a reason; the message gives the move's number too
     */
    public Game play(Cell cell) {
        requireNonNull(cell, "cell is null");
        if (isOverOffTheBoard()) {
            throw new IllegalMoveException(
                    moveLabel() + board.sideToMove() + " cannot play " + cell + ": the game is over ("
                            + outcome().get() + ")",
                    cell,
                    Refusal.GAME_OVER);
        }
        if (!board.isLegal(cell)) {
            throw board.illegalMove(moveLabel(), cell.x(), cell.y());
        }
        Move move = new Move(board.sideToMove(), cell);
        return new Game(board.withStone(cell.x(), cell.y()), history.play(move), null, false);
    }

    private String moveLabel() {
        return "move " + (ply() + 1) + ": ";
    }

    /**
     * {@return the game after the side to move has played the cell} What was undone is dropped.
     *
     * @param x the column
     * @param y the row
     * @throws IllegalMoveException if {@link #refusal} has a reason
     */
    public Game play(int x, int y) {
        return play(new Cell(x, y));
    }

    /**
     * {@return the game after all these moves, the sides taking turns}
     *
     * @param cells as {@link Cell#parseAll} reads them, with the word {@code pass} for a pass
     * @throws IllegalArgumentException if the text is unreadable or a pass is refused; an {@link IllegalMoveException}
     *     if a move is illegal
     */
    public Game playAll(String cells) {
        Game game = this;
        for (CellNames names = new CellNames(requireNonNull(cells, "cells is null")); names.hasNext(); ) {
            game = names.skipWord(GameText.PASS) ? game.pass(game::refusedPass) : game.play(names.next());
        }
        return game;
    }

    /**
     * {@return the game after the side to move has passed} What was undone is dropped. Two passes in a row draw the
     * game. Whether players may pass at all is for your application to decide.
     *
     * @throws IllegalStateException unless {@link #canPass()}
     * @since 1.1
     */
    public Game pass() {
        return pass(IllegalStateException::new);
    }

    private Game pass(Function<String, RuntimeException> failure) {
        if (!canPass()) {
            throw failure.apply(moveLabel() + board.sideToMove() + " cannot pass: "
                    + outcome()
                            .map(end -> "the game is over (" + end + ")")
                            .orElse("that would dodge the opening restriction of " + board.rules()));
        }
        return new Game(board.withOtherSideToMove(), history.play(new Ply.Pass(board.sideToMove())), null, false);
    }

    private RefusedException refusedPass(String message) {
        return new RefusedException(isOver() ? Refusal.GAME_OVER : Refusal.RESTRICTED, message);
    }

    /**
     * {@return whether the side to move may pass} It may not once the game is over, nor in place of a stone that an
     * opening restriction such as {@link Restriction#pro()} ties down: the first player's first two.
     *
     * @since 1.1
     */
    public boolean canPass() {
        return !isOver() && board.rules().restrictions.allowPass(board);
    }

    /**
     * {@return this game with nothing to redo}
     *
     * @since 1.1
     */
    public Game withoutUndone() {
        return new Game(board, history.withoutUndone(), ended ? ending : null, ended);
    }

    /**
     * {@return the game with a declared ending} What was undone is dropped. A forbidden move is only refused, so a
     * referee that wants it to lose calls this with {@link Outcome.Reason#FOUL}.
     *
     * @param outcome the result
     * @throws IllegalArgumentException if its reason is {@code LINE}, {@code NO_MOVES} or {@code PASSES}
     * @throws IllegalStateException if the game is already over
     */
    public Game end(Outcome outcome) {
        Outcome.Reason reason = requireNonNull(outcome, "outcome is null").reason();
        if (!reason.isDeclared()) {
            throw new IllegalArgumentException(
                    "cannot declare an ending by " + reason + ": only the play itself gives it");
        }
        if (outcome().isPresent()) {
            throw new IllegalStateException("cannot declare " + outcome + ": the game is over ("
                    + outcome().get() + ")");
        }
        return new Game(board, history.withoutUndone(), outcome, true);
    }

    /** {@return whether there is a move, a pass or a declared ending to take back} */
    public boolean canUndo() {
        return ended || ply() > 0;
    }

    /** {@return whether there is a move, a pass or a declared ending to restore} */
    public boolean canRedo() {
        return history.undoneCount() > 0 || (ending != null && !ended);
    }

    /**
     * {@return the game one step back: without its declared ending if it has one, and otherwise without its last ply}
     *
     * @throws IllegalStateException if there is nothing to undo
     */
    public Game undo() {
        if (ended) {
            return new Game(board, history, ending, false);
        }
        if (ply() == 0) {
            throw new IllegalStateException("there is nothing to undo");
        }
        Board before = history.lastPly() instanceof Move move
                ? board.withoutStone(move.cell().x(), move.cell().y())
                : board.withOtherSideToMove();
        return new Game(before, history.undo(), ending, false);
    }

    /**
     * {@return the game with the last undone ply or ending restored}
     *
     * @throws IllegalStateException if there is nothing to redo
     */
    public Game redo() {
        if (!canRedo()) {
            throw new IllegalStateException("there is nothing to redo");
        }
        if (history.undoneCount() == 0) {
            return new Game(board, history, ending, true);
        }
        History next = history.redo();
        Board after = next.lastPly() instanceof Move move
                ? board.withStone(move.cell().x(), move.cell().y())
                : board.withOtherSideToMove();
        return new Game(after, next, ending, false);
    }

    /**
     * {@return the number of moves and passes that have been played} Set-up stones and a declared ending do not count.
     */
    public int ply() {
        return history.playedCount();
    }

    /**
     * {@return the game with so many plies played, by undo or redo} Nothing is dropped. Going forward to the last ply
     * restores the declared ending too, if there was one. Asking one game for ply after ply takes a step each.
     *
     * @param ply from 0 to the number of plies played and undone
     * @throws IllegalArgumentException if it is outside that range
     */
    public Game goTo(int ply) {
        int last = ply() + history.undoneCount();
        if (ply < 0 || ply > last) {
            throw new IllegalArgumentException("cannot go to ply " + ply + ": this game has plies 0 to " + last);
        }
        Game visited = lastVisited;
        Game game = visited != null && Math.abs(visited.ply() - ply) < Math.abs(ply() - ply) ? visited : this;
        while (game.ply() != ply) {
            game = game.ply() > ply ? game.undo() : game.redo();
        }
        // A copy, or a chain of calls would keep every game on its way alive.
        lastVisited = new Game(game.board, game.history, ending, false);
        return ply == last && ply > ply() && game.canRedo() ? game.redo() : game;
    }

    /** {@return the current position} It knows nothing of passes or of a declared ending. */
    public Board board() {
        return board;
    }

    /** {@return the start position and the moves, played and undone} */
    public History history() {
        return history;
    }

    /**
     * {@return why the side to move may not play the cell; empty if it may} Unlike the board's answer, this one knows
     * of a declared ending and of a draw by passes.
     *
     * @param cell any cell
     */
    public Optional<Refusal> refusal(Cell cell) {
        requireNonNull(cell, "cell is null");
        return isOverOffTheBoard() ? Optional.of(Refusal.GAME_OVER) : board.refusal(cell);
    }

    /** {@return the declared ending, the draw by two passes or the board's outcome; empty while the game goes on} */
    public Optional<Outcome> outcome() {
        if (history.endsInTwoPasses()) {
            return Optional.of(Outcome.draw(Outcome.Reason.PASSES));
        }
        return ended ? Optional.ofNullable(ending) : board.outcome();
    }

    /**
     * {@return whether there is an {@link #outcome()}}
     *
     * @since 2.0
     */
    public boolean isOver() {
        return isOverOffTheBoard() || board.isOver();
    }

    private boolean isOverOffTheBoard() {
        return ended || history.endsInTwoPasses();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Game that
                && ended == that.ended
                && Objects.equals(ending, that.ending)
                && history.equals(that.history);
    }

    @Override
    public int hashCode() {
        return Objects.hash(history, ending, ended);
    }

    /**
     * {@return the whole game as one ASCII line, safe in JSON as it stands} {@link #parse} reads it in this and every
     * later release. Its tokens come in this order:
     *
     * <pre>
     * rules WIDTHxHEIGHT [x=cells] [o=cells] [walls=cells] [first=o] moves [undone moves] [end=result:reason]
     * </pre>
     *
     * <p>Set-up cells are joined by commas. A move is a cell's name or {@code pass}. The result is {@code x}, {@code o}
     * or {@code draw}. Everything after the word {@code undone} was taken back, the ending included.
     */
    @Override
    @JsonValue
    @SuppressWarnings("exports")
    public String toString() {
        return GameText.format(this, ending);
    }

    private record Stored(String text) implements Serializable {
        private static final long serialVersionUID = 0;

        private Object readResolve() {
            return parse(text);
        }
    }

    private Object writeReplace() {
        return new Stored(toString());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a Game is read from its stored text alone");
    }
}
